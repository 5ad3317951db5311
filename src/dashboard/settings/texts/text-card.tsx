import type { ReactNode } from "react";
import { useFieldStates } from "~/dashboard/settings/form/field-state";
import { Field } from "~/dashboard/settings/form/fields";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { placeholdersIn } from "~/domain/text/copy";
import { wordingWarnings } from "~/domain/text/typed-figures";
import { textsCopy } from "./copy";

/** One built-in text, beside the field that replaces it. */
export function TextCard({ textKey, builtIn }: { textKey: string; builtIn: string }): ReactNode {
  const text = useCopy(textsCopy);
  const { language } = useDashboard();
  const { id, name, value, isLocked } = useFieldStates()(`texts.${textKey}`);
  const placeholders = [...new Set(placeholdersIn(builtIn))].map((each) => `{${each}}`);
  const remark = wordingWarnings(value).map(({ found, warning }) => (
    <Note key={found} tone="warning">
      {warning[language]}
    </Note>
  ));
  return (
    <section
      aria-label={textKey}
      className="card grid grid-cols-1 gap-x-6 gap-y-3 p-4 md:grid-cols-2 md:px-6"
    >
      <div className="grid content-start gap-1.5">
        <h3 className="text-sm font-semibold">{text.builtIn}</h3>
        <p lang={textKey.slice(0, 2)} className="whitespace-pre-line wrap-anywhere">
          {builtIn}
        </p>
        <p className="text-xs text-muted wrap-anywhere">
          <code>{textKey}</code>
          {placeholders.length > 0 && (
            <span className="block">
              {text.ownPlaceholders} <code>{placeholders.join(" ")}</code>
            </span>
          )}
        </p>
      </div>
      <div className="grid grid-cols-1 content-start">
        <Field
          name={name}
          setting={{ kind: "long", label: text.yours, pattern: text.standardApplies, remark }}
        />
        <div data-live id={`${id}-actions`} className="text-sm *:min-h-8">
          {!isLocked && value && (
            <button id={`${id}-reset`} type="submit" name="remove" value={name} className="link">
              {text.reset}
            </button>
          )}
          {!isLocked && !value && (
            <button type="button" data-fill={id} value={builtIn} className="link needs-scripts">
              {text.startFrom}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}

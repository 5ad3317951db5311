import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";

import { fill, placeholdersIn } from "~/domain/text/copy";
import { wordingWarnings } from "~/domain/text/typed-figures";

/** What a text's placeholders stand for now, and what is risky about the operator's own. */
export function WordingNotes({ text, isOwn }: { text: string; isOwn: boolean }): ReactNode {
  const { copy, start, rendering } = useEditor();
  const used = rendering.outline.placeholders.filter(({ name }) =>
    placeholdersIn(text).includes(name),
  );
  const withheld = used.find(({ value }) => value === null);
  const warnings = isOwn ? wordingWarnings(text).map(({ warning }) => warning[start.language]) : [];
  if (withheld) warnings.push(fill(copy.control.hiddenBy, { name: `{${withheld.name}}` }));
  return (
    <>
      {used.length > 0 && !withheld && (
        <p className="flex flex-wrap gap-1.5">
          {used.map(({ name, value }) => (
            <span key={name} className="rounded-md bg-light px-1.5 py-0.5">
              {`{${name}} = `}
              <span className="text-strong">{value}</span>
            </span>
          ))}
        </p>
      )}
      {[...new Set(warnings)].map((warning) => (
        <p
          key={warning}
          className="flex gap-1.5 rounded-lg bg-warning-wash px-2.5 py-2 text-warning"
        >
          <TriangleAlert className="mt-px size-3.5 shrink-0" />
          <span className="min-w-0">{warning}</span>
        </p>
      ))}
    </>
  );
}

import { RotateCcw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Choice } from "~/dashboard/shell/form/choice-fields";
import { FieldNotes, LockedBy, Was } from "~/dashboard/shell/form/field-notes";
import { mailCopy } from "~/dashboard/shell/mail/copy";
import { LanguagePills } from "~/dashboard/shell/mail/language-pills";
import { MailLinkField } from "~/dashboard/shell/mail/link-field";
import { MailTextFields } from "~/dashboard/shell/mail/text-fields";
import { describeWait } from "~/dashboard/shell/mail/waits";
import type { WrittenStep } from "~/dashboard/shell/mail/written-series";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel } from "~/dashboard/shell/parts/panel";
import { leavesOf, valueAt } from "~/domain/content/trees";
import { isSequence } from "~/domain/mail/mail";
import { type Language, languages } from "~/domain/text/language";
import { editorCopy } from "./copy";
import type { SeriesDraft } from "./series-draft";
import { SwitchField } from "./switch-field";
import { usualWaits } from "./waits";

/** The step and the language that the editor has open. */
export interface OpenStep {
  draft: SeriesDraft;
  step: WrittenStep;
  language: Language;
}

const quietButton = "inline-flex min-h-9 items-center gap-1.5 text-sm hover:underline";

function WaitField({ draft, step }: OpenStep): ReactNode {
  const { language } = useDashboard();
  const state = draft.field("steps", step.name, "afterHours");
  const standard = step.standard?.afterHours;
  const hours = [...usualWaits, standard, step.afterHours].filter((each) => each !== undefined);
  const options = [...new Set(hours)]
    .sort((one, other) => one - other)
    .map((each) => [String(each), describeWait(each, language)] as const);
  return (
    <div data-target={state.isTarget || undefined} className="setting min-w-0">
      <Choice
        setting={{ kind: "choice", options, standard: standard?.toString() }}
        state={state}
        label={useCopy(mailCopy).step.wait}
      />
      <Was state={state} />
      <FieldNotes
        state={state}
        hint={useCopy(editorCopy).waitHint}
        describe={(value) => describeWait(Number(value || standard), language)}
        remark={state.isLocked && <LockedBy file={draft.file} />}
      />
    </div>
  );
}

/** Says whose text this is, and offers the way back to ours. */
function TextOrigin({ draft, step, language }: OpenStep): ReactNode {
  const copy = useCopy(editorCopy);
  const key = ["steps", step.name, "texts", language];
  const isOwn = leavesOf(valueAt(draft.body, key)).length > 0;
  const origin = isOwn ? copy.ownText : step.standard ? copy.builtInText : copy.noText;
  const isOff = !draft.site.settings.markets[language].enabled;
  return (
    <div
      data-live
      id="text-origin"
      className="flex min-h-9 flex-wrap items-center justify-between gap-x-4"
    >
      <p className="text-[0.8125rem] text-muted">
        {origin} {isOff && copy.marketOff}
      </p>
      {step.standard && valueAt(draft.document.draft, key) && (
        <button
          id="reset-text"
          type="submit"
          name="intent"
          value="reset"
          data-confirm={copy.confirmReset}
          className={quietButton}
        >
          <RotateCcw className="size-4" />
          {copy.reset}
        </button>
      )}
    </div>
  );
}

export function StepPanel(open: OpenStep): ReactNode {
  const copy = useCopy(editorCopy);
  const words = useCopy(mailCopy).step;
  const { draft, step, language } = open;
  const { series, site, file } = draft;
  const field = (...key: string[]): ReturnType<typeof draft.field> =>
    draft.field("steps", step.name, ...key);
  const hasSteps = isSequence(series.name);
  const link = field("link");
  const lockNote = <LockedBy file={file} />;
  const general = draft.mistakes.find(
    ({ key }) => key[1] === step.name && (key.length === 2 || key.at(-1) === "texts"),
  );
  const mayGo = !step.standard && !valueAt(draft.document.locked, ["steps", step.name]);
  return (
    <div id="step" className="scroll-mt-4">
      <Panel heading={copy.step}>
        {hasSteps && (
          <SwitchField state={field("enabled")} label={words.enabled} standard file={file} />
        )}
        <div className={`grid grid-cols-1 gap-4 ${hasSteps ? "sm:grid-cols-[2fr_3fr]" : ""}`}>
          {hasSteps && <WaitField {...open} />}
          <MailLinkField
            state={link}
            site={site}
            series={series.name}
            standard={step.standard?.link}
            remark={link.isLocked && lockNote}
          />
        </div>
        <div id="text" className="grid scroll-mt-4 grid-cols-1 gap-1 border-t pt-4">
          <LanguagePills
            current={language}
            written={languages.filter((each) => step.texts[each])}
            anchor="text"
          />
          <TextOrigin {...open} />
        </div>
        <MailTextFields
          fields={{
            subject: field("texts", language, "subject"),
            heading: field("texts", language, "heading"),
            body: field("texts", language, "body"),
            button: field("texts", language, "button"),
          }}
          language={language}
          site={site}
          standard={step.standard?.texts[language]}
          lockNote={lockNote}
        />
        <div data-live id="step-mistake" className="empty:hidden">
          {general && <Note tone="warning">{general.problem}</Note>}
        </div>
        {mayGo && (
          <button
            type="submit"
            name="intent"
            value="remove"
            data-confirm={copy.confirmRemoval}
            className={`${quietButton} justify-self-start text-danger`}
          >
            <Trash2 className="size-4" />
            {copy.remove}
          </button>
        )}
      </Panel>
    </div>
  );
}

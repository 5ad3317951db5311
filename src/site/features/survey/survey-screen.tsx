import type { ReactNode } from "react";
import {
  choicesOf,
  chosenOption,
  completeFields,
  freeTextLimit,
  type SurveyQuestion,
} from "~/domain/survey/survey";
import { openQuestion } from "~/domain/survey/trial-machine";
import { fill } from "~/domain/text/copy";
import type { FlowCopy } from "~/site/features/resume/copy";
import { ChoiceList } from "~/ui/choice-list";
import { StepScreen } from "~/ui/step-screen";
import type { SurveyCopy } from "./copy";
import type { Trial } from "./use-trial";

export interface SurveyView {
  copy: Omit<SurveyCopy, "questions">;
  flow: FlowCopy;
  questions: SurveyQuestion[];
}

interface SurveyScreenProps {
  view: SurveyView;
  trial: Trial;
  /** While the page after the last question is loading. */
  busy?: boolean;
  onAnswered?: () => void;
  note?: ReactNode;
}

export function SurveyScreen(props: SurveyScreenProps): ReactNode {
  const { view, trial, busy, onAnswered, note } = props;
  const { copy, questions } = view;
  const { drafts } = trial.state;
  const index = openQuestion(trial.state);
  const question = questions[index];
  if (!question) return null;

  const { id, other } = question;
  const choices = choicesOf(question);
  const chosen = chosenOption(question, drafts);
  const onward = index === questions.length - 1 ? copy.finish : copy.next;

  function enter(field: string, value: string): void {
    trial.act({ type: "enter", fields: { [field]: value } });
  }
  function choose(value: string): void {
    const position = String(choices.indexOf(value));
    trial.act({ type: "enter", fields: { [id]: value, [`${id}Position`]: position } });
  }
  function submit(): void {
    trial.act({ type: "answer", question: index });
    onAnswered?.();
  }

  return (
    <StepScreen
      key={id}
      note={note}
      eyebrow={fill(copy.position, { n: index + 1, total: questions.length })}
      heading={question.question}
      action={busy ? copy.busy : onward}
      disabled={busy || !completeFields(question, drafts)}
      onAction={submit}
    >
      {question.subText && <p className="mt-2 text-muted md:text-lg">{question.subText}</p>}
      <div className="mt-4 grid gap-2 md:mt-7 md:gap-3">
        {question.type === "textarea" ? (
          <textarea
            aria-label={question.question}
            placeholder={copy.textPlaceholder}
            rows={5}
            maxLength={freeTextLimit}
            value={drafts[id] ?? ""}
            onChange={(event) => enter(id, event.currentTarget.value)}
            className="input py-3"
          />
        ) : (
          <ChoiceList
            label={question.question}
            choices={choices.map((value) => ({ value, label: value }))}
            chosen={chosen}
            onChoose={choose}
          />
        )}
        {other && chosen === other && (
          <input
            aria-label={copy.otherLabel}
            placeholder={copy.otherPlaceholder}
            maxLength={freeTextLimit}
            value={drafts[`${id}Other`] ?? ""}
            onChange={(event) => enter(`${id}Other`, event.currentTarget.value)}
            className="input animate-rise"
          />
        )}
      </div>
    </StepScreen>
  );
}

import type { ReactNode } from "react";
import { completeFields, freeTextLimit, type SurveyQuestion } from "~/domain/survey/survey";
import { fill } from "~/domain/text/copy";
import { ChoiceList } from "~/ui/choice-list";
import { StepScreen } from "~/ui/step-screen";
import type { SurveyCopy } from "./copy";
import type { Survey } from "./use-survey";

export interface SurveyView {
  copy: Omit<SurveyCopy, "questions">;
  questions: SurveyQuestion[];
}

interface SurveyScreenProps {
  view: SurveyView;
  survey: Survey;
  /** While the page after the last question is loading. */
  busy?: boolean;
  /** What the last button does when every question was answered before. */
  onResubmit?: () => void;
  note?: ReactNode;
}

export function SurveyScreen(props: SurveyScreenProps): ReactNode {
  const { view, survey, busy, onResubmit, note } = props;
  const { copy, questions } = view;
  const { answers } = survey.state;
  const index = Math.min(survey.state.index, questions.length - 1);
  const question = questions[index];
  if (!question) return null;

  const { id, options, other } = question;
  const choices = other ? [...options, other] : options;
  const onward = index === questions.length - 1 ? copy.finish : copy.next;
  return (
    <StepScreen
      key={id}
      note={note}
      eyebrow={fill(copy.position, { n: index + 1, total: questions.length })}
      heading={question.question}
      action={busy ? copy.busy : onward}
      disabled={busy || !completeFields(question, answers)}
      onAction={() => (index < survey.state.index ? onResubmit?.() : survey.submit(question))}
    >
      {question.subText && <p className="mt-2 text-muted md:text-lg">{question.subText}</p>}
      <div className="mt-4 grid gap-2 md:mt-7 md:gap-3">
        {question.type === "textarea" ? (
          <textarea
            aria-label={question.question}
            placeholder={copy.textPlaceholder}
            rows={5}
            maxLength={freeTextLimit}
            value={answers[id] ?? ""}
            onChange={(event) => survey.enter({ [id]: event.currentTarget.value })}
            className="input py-3"
          />
        ) : (
          <ChoiceList
            label={question.question}
            choices={choices.map((value) => ({ value, label: value }))}
            chosen={answers[id]}
            onChoose={(value) => survey.enter({ [id]: value })}
          />
        )}
        {other && answers[id] === other && (
          <input
            aria-label={copy.otherLabel}
            placeholder={copy.otherPlaceholder}
            maxLength={freeTextLimit}
            value={answers[`${id}Other`] ?? ""}
            onChange={(event) => survey.enter({ [`${id}Other`]: event.currentTarget.value })}
            className="input animate-rise"
          />
        )}
      </div>
    </StepScreen>
  );
}

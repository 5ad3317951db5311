import type { ReactNode } from "react";
import { feedbackBand } from "~/domain/challenge/quiz-feedback";
import type { QuizState } from "~/domain/challenge/quiz-machine";
import { fill } from "~/domain/text/copy";
import type { FlowCopy } from "~/site/features/resume/copy";
import { StepScreen } from "~/ui/step-screen";
import { AmountSlider } from "./amount-slider";
import { BarPair } from "./bar-pair";
import type { QuizCopy } from "./copy";
import { euros } from "./euros";
import type { QuizCaseView } from "./load-quiz";
import { StoryPanels } from "./story-panels";

export interface CaseStepProps {
  copy: QuizCopy;
  dossier: QuizCaseView;
  state: Pick<QuizState, "guess" | "bonus" | "message">;
  /** What a step says once its answer can no longer change. */
  fixed?: FlowCopy;
  slider: { max: number; onSlide: (euros: number) => void };
  onNext: () => void;
}

export function GuessStep(props: CaseStepProps): ReactNode {
  const { copy, dossier, state, fixed, slider, onNext } = props;
  const { eyebrow, question, panels } = dossier.copy;
  return (
    <StepScreen
      eyebrow={eyebrow}
      heading={question}
      action={fixed?.next ?? copy.guess.action}
      onAction={onNext}
      showsReturn
    >
      <StoryPanels label={copy.guess.panels} panels={panels} />
      <AmountSlider
        label={fixed?.fixed ?? copy.guess.label}
        disabled={Boolean(fixed)}
        value={state.guess}
        {...slider}
      />
    </StepScreen>
  );
}

export function ResultStep({ copy, dossier, state, onNext }: CaseStepProps): ReactNode {
  const { result } = copy;
  const guess = state.guess * 100;
  const { verdict, messages } = copy.feedback[feedbackBand(guess, dossier.profit)];
  const heading = (
    <>
      <span className="sr-only">{`${result.eyebrow}: `}</span>
      <span>{euros(dossier.profit)}</span>
    </>
  );
  return (
    <StepScreen
      eyebrow={result.eyebrow}
      heading={heading}
      headingClass="serif mt-1 text-[4.25rem] leading-none text-gain md:text-8xl"
      action={result.action}
      onAction={onNext}
      showsReturn
    >
      <p className="text-sm text-muted md:text-base">{dossier.copy.outcome}</p>
      <p className="mt-3 border-l-2 border-accent pl-3 md:mt-5 md:text-lg">
        <b>{`${verdict}.`}</b> <span>{messages[state.message]}</span>
      </p>
      <BarPair
        bars={[
          { label: result.yours, value: guess, text: euros(guess) },
          { label: result.actual, value: dossier.profit, text: euros(dossier.profit) },
        ]}
      />
    </StepScreen>
  );
}

export function BonusStep(props: CaseStepProps): ReactNode {
  const { copy, dossier, state, fixed, slider, onNext } = props;
  const { eyebrow, label, action } = copy.bonus;
  return (
    <StepScreen
      eyebrow={eyebrow}
      heading={dossier.copy.bonusQuestion}
      action={fixed?.next ?? action}
      onAction={onNext}
    >
      <p className="mt-3 leading-relaxed text-muted md:text-lg">{dossier.copy.bonusText}</p>
      <AmountSlider
        label={fixed?.fixed ?? label}
        disabled={Boolean(fixed)}
        value={state.bonus}
        {...slider}
      />
    </StepScreen>
  );
}

export function BonusResultStep({ copy, dossier, state, onNext }: CaseStepProps): ReactNode {
  const { eyebrow, less, more, same, text, yours } = copy.bonusResult;
  const own = state.bonus * 100;
  const gap = dossier.bonusResult - own;
  const heading =
    gap === 0 ? same : fill(gap > 0 ? less : more, { difference: euros(Math.abs(gap)) });
  return (
    <StepScreen
      eyebrow={eyebrow}
      heading={heading}
      action={dossier.copy.onward}
      onAction={onNext}
      showsReturn
    >
      <p className="mt-3 leading-relaxed text-muted md:text-lg">{text}</p>
      <BarPair
        bars={[
          { label: yours, value: own, text: euros(own) },
          {
            label: dossier.copy.bonusLabel,
            value: dossier.bonusResult,
            text: euros(dossier.bonusResult),
          },
        ]}
      />
    </StepScreen>
  );
}

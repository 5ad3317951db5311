import type { ComponentType, ReactNode } from "react";
import { messagesPerBand } from "~/domain/challenge/quiz-feedback";
import { isFixed, type QuizStep } from "~/domain/challenge/quiz-machine";
import type { FlowCopy } from "~/site/features/resume/copy";
import {
  BonusResultStep,
  BonusStep,
  type CaseStepProps,
  GuessStep,
  ResultStep,
} from "./case-steps";
import { ComparisonStep, MarketStep } from "./comparison-steps";
import { CountdownStep } from "./countdown-step";
import { InvestmentStep } from "./investment-step";
import type { QuizView } from "./load-quiz";
import type { Quiz } from "./use-quiz";

const caseSteps: Partial<Record<QuizStep, [ComponentType<CaseStepProps>, 0 | 1]>> = {
  guess1: [GuessStep, 0],
  result1: [ResultStep, 0],
  bonus1: [BonusStep, 0],
  bonusResult1: [BonusResultStep, 0],
  guess2: [GuessStep, 1],
  result2: [ResultStep, 1],
  bonus2: [BonusStep, 1],
  bonusResult2: [BonusResultStep, 1],
};

interface QuizScreenProps {
  view: QuizView;
  flow: FlowCopy;
  quiz: Quiz;
  onFinished: () => void;
}

/** The screen of any step after the signup. */
export function QuizScreen({ view, flow, quiz, onFinished }: QuizScreenProps): ReactNode {
  const { step } = quiz.state;
  const onNext = (): void => quiz.advance(step);

  const fixed = isFixed(quiz.state) ? flow : undefined;

  const caseStep = caseSteps[step];
  if (caseStep) {
    const [Step, index] = caseStep;
    const { guess, bonus, guess2, bonus2, message } = quiz.state;
    const answers = index === 0 ? { guess, bonus } : { guess: guess2, bonus: bonus2 };
    const slider = {
      max: view.facts.sliderMax[index],
      onSlide: (euros: number) => quiz.act({ type: "slide", euros }),
    };
    return (
      <Step
        copy={view.copy}
        dossier={view.cases[index]}
        // The second case takes the next message, so that two results never read the same.
        state={{ ...answers, message: (message + index) % messagesPerBand }}
        fixed={fixed}
        slider={slider}
        onNext={onNext}
      />
    );
  }
  if (step === "countdown") return <CountdownStep copy={view.copy.countdown} onDone={onNext} />;
  if (step === "comparison") return <ComparisonStep view={view} quiz={quiz} fixed={fixed} />;
  if (step === "market") return <MarketStep view={view} quiz={quiz} />;
  // Also when done, while the completion page is loading.
  return <InvestmentStep view={view} quiz={quiz} onFinished={onFinished} />;
}

import { type ReactNode, useRef, useState } from "react";
import { logFormStep } from "~/browser/tracking/form-steps";
import { nextTask } from "~/browser/tracking/next-task";
import { profitOn, readInvestment } from "~/domain/challenge/investment";
import { formatNumber } from "~/domain/text/format";
import { Field } from "~/ui/field";
import { StepScreen } from "~/ui/step-screen";
import { euros } from "./euros";
import type { QuizView } from "./load-quiz";
import { usePause } from "./use-pause";
import type { Quiz } from "./use-quiz";

const suggestions = [500, 1000, 5000];
const longestAmount = 30;

interface InvestmentStepProps {
  view: QuizView;
  quiz: Quiz;
  onFinished: () => void;
}

export function InvestmentStep({ view, quiz, onFinished }: InvestmentStepProps): ReactNode {
  const { investment: copy } = view.copy;
  const { amount } = quiz.state;
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState(false);
  const awaitPause = usePause(() => quiz.act({ type: "pause" }));

  const investment = readInvestment(amount);
  const cents = "cents" in investment ? investment.cents : null;
  const profit = profitOn(cents ?? 0, view.returns.politician);
  // "1.0" is on its way to "1.000", and no mistake yet.
  const isUnfinished = /^[\s€]*([\d.]+(\.\d{0,2}|,)|0)?$/.test(amount);
  const error =
    "error" in investment && (tried || !isUnfinished) ? copy.errors[investment.error] : undefined;

  function enter(typed: string): void {
    quiz.act({ type: "type", amount: typed });
    awaitPause();
  }

  function finish(): void {
    if (cents === null) {
      setTried(true);
      input.current?.focus();
      logFormStep("quiz", "investment", "Form validation failed");
      return;
    }
    // The tap is answered first.
    void nextTask().then(() => {
      quiz.advance("investment");
      onFinished();
    });
  }

  return (
    <StepScreen
      eyebrow={copy.eyebrow}
      heading={copy.question}
      action={copy.action}
      onAction={finish}
      showsReturn
    >
      <div className="card mt-3 p-4 md:mt-6 md:p-7">
        <Field
          ref={input}
          label={copy.label}
          placeholder={copy.placeholder}
          inputMode="decimal"
          autoComplete="off"
          maxLength={longestAmount}
          value={amount}
          onChange={(event) => enter(event.currentTarget.value)}
          error={error}
        />
        <fieldset aria-label={copy.suggestions} className="mt-2.5 grid grid-cols-3 gap-2">
          {suggestions.map((suggestion) => (
            <button
              key={suggestion}
              type="button"
              onClick={() => enter(formatNumber(suggestion, "nl"))}
              className="h-9 rounded-full bg-light text-sm font-semibold hover:bg-light-shade"
            >
              {euros(suggestion * 100)}
            </button>
          ))}
        </fieldset>
        <dl
          aria-live="polite"
          aria-atomic="true"
          className="mt-4 flex flex-wrap justify-between gap-x-4 border-t pt-3 text-sm text-muted"
        >
          <div>
            <dt>{copy.profit}</dt>
            <dd className="serif mt-1.5 text-3xl text-gain md:text-5xl">
              {cents === null ? "€ –" : euros(profit)}
            </dd>
          </div>
          <div className="ml-auto text-right">
            <dt>{copy.total}</dt>
            <dd className="serif mt-1.5 text-3xl text-strong md:text-5xl">
              {cents === null ? "€ –" : euros(cents + profit)}
            </dd>
          </div>
        </dl>
        <p className="text-xs text-muted">{copy.text}</p>
      </div>
    </StepScreen>
  );
}

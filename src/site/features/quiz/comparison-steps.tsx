import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { bestInvestor, investors } from "~/domain/challenge/quiz-machine";
import { formatPercent } from "~/domain/text/format";
import type { FlowCopy } from "~/site/features/resume/copy";
import { ChoiceList } from "~/ui/choice-list";
import { StepScreen } from "~/ui/step-screen";
import { BarPair } from "./bar-pair";
import type { QuizView } from "./load-quiz";
import type { Quiz } from "./use-quiz";

interface ComparisonProps {
  view: QuizView;
  quiz: Quiz;
  fixed?: FlowCopy;
}

export function ComparisonStep({ view, quiz, fixed }: ComparisonProps): ReactNode {
  const { eyebrow, question, text, action } = view.copy.comparison;
  return (
    <StepScreen
      eyebrow={eyebrow}
      heading={question}
      action={fixed?.next ?? action}
      disabled={quiz.state.investor === null}
      onAction={() => quiz.advance("comparison")}
    >
      <p className="mt-3 mb-6 text-muted md:text-lg">{fixed?.fixed ?? text}</p>
      <ChoiceList
        label={question}
        choices={investors.map((value) => ({ value, label: view.facts.investorLabels[value] }))}
        disabled={Boolean(fixed)}
        chosen={quiz.state.investor}
        onChoose={(investor) => quiz.act({ type: "choose", investor })}
      />
    </StepScreen>
  );
}

export function MarketStep({ view, quiz }: ComparisonProps): ReactNode {
  const { market: copy } = view.copy;
  const { market, politician } = view.returns;
  const isRight = quiz.state.investor === bestInvestor;
  const Verdict = isRight ? Check : X;
  return (
    <StepScreen
      eyebrow={copy.eyebrow}
      heading={copy.heading}
      action={copy.action}
      onAction={() => quiz.advance("market")}
      showsReturn
    >
      <p className="mt-3 flex items-center gap-3 rounded-xl border bg-surface/4 px-4 py-3 leading-snug md:text-lg">
        <Verdict className="size-6 shrink-0 text-emphasis" />
        <span>{isRight ? copy.right : copy.wrong}</span>
      </p>
      <BarPair
        bars={[
          { label: copy.market, value: market, text: formatPercent(market, "nl") },
          { label: copy.who, value: politician, text: formatPercent(politician, "nl") },
        ]}
      />
    </StepScreen>
  );
}

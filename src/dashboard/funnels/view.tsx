import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import type { FilterState } from "~/dashboard/shell/filter-state";
import { BarList } from "~/dashboard/shell/parts/bar-list";
import { FilterBar } from "~/dashboard/shell/parts/filter-bar";
import { Badge } from "~/dashboard/shell/parts/note";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import type { FunnelName } from "~/domain/reports/funnels";
import type { AnswerSpread, Funnel } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { funnelsCopy } from "./copy";
import { FunnelSteps } from "./funnel-steps";

/** On a wide screen the funnels stand in two columns of about equal length. */
const columns: FunnelName[][] = [
  ["capture", "challenge", "homeVideo"],
  ["trial", "video", "questionnaire"],
];
const shownOnlyIfUsed: FunnelName[] = ["questionnaire", "homeVideo"];

function FunnelPanel({ name, steps }: Funnel): ReactNode {
  const text = useCopy(funnelsCopy);
  const { format } = useDashboard();
  const [first = 0, last = 0] = [steps[0]?.visitors, steps.at(-1)?.visitors];
  const isUsed = steps.some(({ visitors }) => visitors > 0);
  if (!steps[1]?.visitors && shownOnlyIfUsed.includes(name)) return null;
  const finish =
    first > 0 && fill(text.finish, { share: format.percent(Math.min(1, last / first)) });
  return (
    <Panel {...text.each[name]} aside={finish && <Badge tone="plain">{finish}</Badge>}>
      {isUsed ? <FunnelSteps name={name} steps={steps} /> : <Empty>{text.empty}</Empty>}
    </Panel>
  );
}

function Answers({ question, answers }: AnswerSpread): ReactNode {
  const text = useCopy(funnelsCopy);
  const { format } = useDashboard();
  const total = answers.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return null;
  const rows = answers.map(({ answer, count }) => ({
    name: answer || text.freeText,
    size: count,
    cells: [format.number(count), format.percent(count / total)],
  }));
  return (
    <section aria-label={question}>
      <h3 lang="nl" className="mb-2 text-sm font-semibold">
        {question}
      </h3>
      <BarList headings={text.answerHeadings} rows={rows} />
    </section>
  );
}

interface FunnelsProps extends FilterState {
  funnels: Funnel[];
  answers: AnswerSpread[];
}

export function FunnelsView({ funnels, answers, ...filtered }: FunnelsProps): ReactNode {
  const text = useCopy(funnelsCopy);
  const isAnswered = answers.some((spread) => spread.answers.some(({ count }) => count > 0));
  return (
    <>
      <Title text={text.text}>{text.title}</Title>
      <FilterBar {...filtered} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        {columns.map((names) => (
          <div key={names[0]} className="grid grid-cols-1 gap-5">
            {funnels.map(
              (funnel) =>
                names.includes(funnel.name) && <FunnelPanel key={funnel.name} {...funnel} />,
            )}
          </div>
        ))}
      </div>
      <Panel heading={text.answers} text={text.answersText}>
        {isAnswered ? (
          <div className="grid grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-2">
            {answers.map((spread) => (
              <Answers key={spread.id} {...spread} />
            ))}
          </div>
        ) : (
          <Empty>{text.noAnswers}</Empty>
        )}
      </Panel>
    </>
  );
}

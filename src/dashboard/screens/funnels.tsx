import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import { BarList } from "~/dashboard/parts/bar-list";
import { FilterBar } from "~/dashboard/parts/filter-bar";
import { FunnelSteps } from "~/dashboard/parts/funnel-steps";
import { Badge } from "~/dashboard/parts/note";
import { Empty, Panel, Title } from "~/dashboard/parts/panel";
import type { FunnelName } from "~/domain/reports/funnels";
import type { AnswerSpread, Funnel } from "~/domain/reports/reports";
import type { Screens } from "~/domain/reports/screens";
import { fill } from "~/domain/text/copy";

/** Side by side on a desk, in two columns of about equal length. */
const columns: FunnelName[][] = [
  ["capture", "challenge", "homeVideo"],
  ["trial", "video", "questionnaire"],
];
const shownOnlyIfUsed: FunnelName[] = ["questionnaire", "homeVideo"];

function FunnelPanel({ name, steps }: Funnel): ReactNode {
  const { copy, format } = useAdmin();
  const [first = 0, last = 0] = [steps[0]?.visitors, steps.at(-1)?.visitors];
  const isUsed = steps.some(({ visitors }) => visitors > 0);
  if (!steps[1]?.visitors && shownOnlyIfUsed.includes(name)) return null;
  const finish =
    first > 0 && fill(copy.funnels.finish, { share: format.percent(Math.min(1, last / first)) });
  return (
    <Panel {...copy.funnels.each[name]} aside={finish && <Badge tone="plain">{finish}</Badge>}>
      {isUsed ? <FunnelSteps name={name} steps={steps} /> : <Empty>{copy.funnels.empty}</Empty>}
    </Panel>
  );
}

function Answers({ question, answers }: AnswerSpread): ReactNode {
  const { copy, format } = useAdmin();
  const total = answers.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return null;
  const rows = answers.map(({ answer, count }) => ({
    name: answer || copy.funnels.freeText,
    size: count,
    cells: [format.number(count), format.percent(count / total)],
  }));
  return (
    <section aria-label={question}>
      <h3 lang="nl" className="mb-2 text-sm font-semibold">
        {question}
      </h3>
      <BarList headings={copy.funnels.answerHeadings} rows={rows} />
    </section>
  );
}

export function FunnelsScreen({ funnels, answers, ...filtered }: Screens["funnels"]): ReactNode {
  const { copy } = useAdmin();
  const isAnswered = answers.some((spread) => spread.answers.some(({ count }) => count > 0));
  return (
    <>
      <Title text={copy.funnels.text}>{copy.titles.funnels}</Title>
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
      <Panel heading={copy.funnels.answers} text={copy.funnels.answersText}>
        {isAnswered ? (
          <div className="grid grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-2">
            {answers.map((spread) => (
              <Answers key={spread.id} {...spread} />
            ))}
          </div>
        ) : (
          <Empty>{copy.funnels.noAnswers}</Empty>
        )}
      </Panel>
    </>
  );
}

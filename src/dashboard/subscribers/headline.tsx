import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Plot, scaleFor } from "~/dashboard/shell/parts/plot";
import { Tile, Tiles } from "~/dashboard/shell/parts/tiles";
import { type Month, netOf } from "~/domain/subscriptions/figures";
import { fill } from "~/domain/text/copy";
import type { Subscribers } from "~/server/modules/subscriptions";
import { subscribersCopy } from "./copy";
import { useFormats } from "./formats";

function RecurringChart({ months }: { months: Month[] }): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { shortMonth } = useFormats();
  const scale = scaleFor(
    months.map(({ recurring }) => recurring),
    100,
  );
  const bars = months.map(
    ({ recurring }, x) =>
      `M${x + 0.16} ${scale.y(0)}V${scale.y(recurring)}H${x + 0.84}V${scale.y(0)}Z`,
  );
  const tips = months.map(({ month, recurring, subscribers }, x): [string, ...string[]] => [
    format.exactMoney(recurring),
    format.month(month) + (x === months.length - 1 ? `, ${text.soFar}` : ""),
    fill(text.tipSubscribers, { count: format.number(subscribers) }),
  ]);
  return (
    <div className="grid grid-cols-1 gap-6 p-4 md:p-6">
      <h2 className="text-sm font-semibold">{text.recurringChart}</h2>
      <Plot
        label={text.recurringChart}
        columns={months.map(({ month }) => shortMonth(month))}
        scale={scale}
        show={format.money}
        tip={(x) => tips[x] ?? [""]}
      >
        <path d={bars.slice(0, -1).join("")} className="fill-drawing" />
        <path d={bars.at(-1)} className="fill-dark" />
      </Plot>
    </div>
  );
}

export function Headline({ now, ...figures }: Subscribers & { now: Month }): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { euros, signed } = useFormats();
  const { months, churn, finishedTrials, paidTrials } = figures;
  const net = netOf(now);
  const hasChurn =
    churn.cancellations > 0 || months.slice(0, -1).some(({ opening }) => opening > 0);
  const counted = (sentence: string, count: number): ReactNode => (
    <span className="block">{fill(sentence, { count: format.number(count) })} </span>
  );
  const trials = { paid: format.number(paidTrials), finished: format.number(finishedTrials) };
  return (
    <section aria-label={text.totals} className="card overflow-hidden">
      <Tiles>
        <Tile label={text.recurring} value={euros(now.recurring)}>
          {net !== 0 && (
            <span className={`block font-semibold ${net > 0 ? "text-gain" : "text-danger"}`}>
              {signed(net, euros)}{" "}
            </span>
          )}
          {net === 0 ? text.unchanged : text.thisMonth}
        </Tile>
        <Tile label={text.subscribers} value={format.number(now.subscribers)}>
          {counted(text.cancelling, figures.cancelling)}
          {counted(text.pastDue, figures.pastDue)}
        </Tile>
        <Tile label={text.churn} value={hasChurn ? format.percent(churn.rate) : "–"}>
          {hasChurn ? text.perMonth : text.noChurn}{" "}
          {hasChurn && counted(text.left, churn.cancellations)}
        </Tile>
        <Tile
          label={text.trials}
          value={finishedTrials > 0 ? format.percent(paidTrials / finishedTrials) : "–"}
        >
          {finishedTrials > 0 ? fill(text.paidTrials, trials) : text.noTrials}{" "}
          {counted(text.runningTrials, figures.runningTrials)}
        </Tile>
      </Tiles>
      <RecurringChart months={months} />
    </section>
  );
}

import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Empty, Fold, Panel, Stats } from "~/dashboard/shell/parts/panel";
import { verdictCopy } from "~/dashboard/shell/parts/test-verdict-copy";
import type { Goal } from "~/domain/experiments/experiment";
import { CONVERSION_FLOOR, type Lift } from "~/domain/experiments/lift";
import { fill } from "~/domain/text/copy";
import { resultsCopy } from "./copy";
import { signed } from "./figures";
import { LiftChart } from "./lift-chart";
import { type LiftPoint, liftPoints } from "./lift-points";
import type { JudgedRun } from "./results";

function useInterval(): (lift: Lift) => string {
  const { range, above } = useCopy(resultsCopy).lift;
  const { format } = useDashboard();
  return ({ low, high }) =>
    fill(Number.isFinite(high) ? range : above, {
      low: signed(low, format),
      high: signed(high, format),
    });
}

function Legend({ points }: { points: readonly LiftPoint[] }): ReactNode {
  const text = useCopy(resultsCopy).lift;
  const keys = [
    [text.estimate, "h-0.75 bg-drawing", true],
    [text.interval, "h-3 bg-drawing/15", true],
    [text.gain, "h-3 bg-gain/45", points.some(({ lift }) => lift && lift.low > 0)],
    [text.loss, "h-3 bg-danger/35", points.some(({ lift }) => lift && lift.high < 0)],
  ] as const;
  return (
    <div aria-hidden className="flex flex-wrap gap-x-5 gap-y-1 text-xs text-muted">
      {keys.map(
        ([label, look, isDrawn]) =>
          isDrawn && (
            <span key={label} className="flex items-center gap-2">
              <span className={`w-3 ${look}`} />
              {label}
            </span>
          ),
      )}
    </div>
  );
}

/** The chart's figures, for those who cannot see it or point at it. */
function LiftTable({ points }: { points: readonly LiftPoint[] }): ReactNode {
  const text = useCopy(resultsCopy).lift;
  const { format } = useDashboard();
  const interval = useInterval();
  return (
    <table className="w-full text-right tabular-nums **:font-normal [&_tr>*]:py-1.5 [&_tr>:first-child]:text-left">
      <thead className="text-xs text-muted">
        <tr>
          <th scope="col">{text.day}</th>
          <th scope="col">{text.estimate}</th>
          <th scope="col">{text.interval}</th>
        </tr>
      </thead>
      <tbody>
        {points.toReversed().map(
          ({ day, lift }) =>
            lift && (
              <tr key={day} className="border-t">
                <th scope="row">{format.day(day)}</th>
                <td>{signed(lift.estimate, format)}</td>
                <td>{interval(lift)}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

function BelowFloor({ heading, goal }: { heading: string; goal: Goal }): ReactNode {
  const { floor } = useCopy(resultsCopy).lift;
  const conversions = useCopy(verdictCopy).goals[goal === "revenue" ? "sale" : goal];
  return (
    <Panel heading={heading}>
      <Empty>{fill(floor, { floor: CONVERSION_FLOOR, conversions })}</Empty>
    </Panel>
  );
}

/** `rival` counts the variants after the control. */
function LiftPanel({ rival, ...judged }: JudgedRun & { rival: number }): ReactNode {
  const text = useCopy(resultsCopy).lift;
  const { goals } = useCopy(verdictCopy);
  const { format } = useDashboard();
  const interval = useInterval();
  const { goal, variants } = judged.run;
  const { variant = "", lift: latest } = judged.verdict.comparisons[rival] ?? {};
  const heading = fill(text.heading, { variant, control: variants[0]?.name ?? "" });
  if (!latest) return <BelowFloor heading={heading} goal={goal} />;
  const points = liftPoints(judged, rival);
  const figures = (lift: Lift): [string, string][] => [
    [text.estimate, signed(lift.estimate, format)],
    [text.interval, interval(lift)],
  ];
  const describe = (lift: Lift | undefined): string[] =>
    lift ? figures(lift).map((figure) => figure.join(": ")) : [text.tooFew];
  const label = [heading, ...describe(latest)].join(". ");
  return (
    <Panel heading={heading} text={fill(text.text, { goal: goals[goal] })}>
      <div className="mb-3 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <Stats stats={figures(latest)} />
        <Legend points={points} />
      </div>
      <LiftChart points={points} latest={latest} label={label} describe={describe} />
      <div className="-mb-2 border-t pt-2">
        <Fold summary={text.table}>
          <LiftTable points={points} />
        </Fold>
      </div>
    </Panel>
  );
}

export function LiftPanels(judged: JudgedRun): ReactNode {
  const { overTime } = useCopy(resultsCopy).lift;
  const { comparisons } = judged.verdict;
  if (comparisons.length > 1 && !comparisons.some(({ lift }) => lift)) {
    return <BelowFloor heading={overTime} goal={judged.run.goal} />;
  }
  return comparisons.map(({ variant }, rival) => (
    <LiftPanel key={variant} {...judged} rival={rival} />
  ));
}

import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import type { Funnel } from "~/domain/reports/reports";
import { fill } from "~/domain/text/copy";
import { funnelsCopy } from "./copy";

/** A bar per step. The hatched end of a bar is who had reached the step before and stopped there. */
export function FunnelSteps({ steps }: Funnel): ReactNode {
  const text = useCopy(funnelsCopy);
  const { format } = useDashboard();
  const widest = Math.max(...steps.map(({ visitors }) => visitors));
  const rows = steps.map((step, index) => {
    const before = steps[index - 1]?.visitors ?? 0;
    const fewer = Math.max(0, before - step.visitors);
    // Declining the longer trial is a way on, to the shorter one.
    const [lost, branched] = step.name === "extended" ? [0, fewer] : [fewer, 0];
    return { ...step, lost, branched, lostShare: lost && lost / before };
  });
  // A loss is also weighed by its size. Otherwise losing one visitor out of one would be the worst.
  const leak = ({ lost, lostShare }: (typeof rows)[number]): number => lostShare * Math.log1p(lost);
  const worst = rows.toSorted((one, other) => leak(other) - leak(one))[0]?.name;
  const width = (visitors: number): { width: string } => ({
    width: `${(100 * visitors) / widest}%`,
  });
  return (
    <ol className="grid grid-cols-1 gap-3 text-sm tabular-nums">
      {rows.map(({ name, visitors, lost, branched, lostShare }) => (
        <li key={name}>
          <div className="flex items-baseline gap-3">
            <span className="mr-auto">{text.steps[name]}</span>{" "}
            {branched > 0 && (
              <span className="text-xs whitespace-nowrap text-muted">
                {fill(text.branched, { count: format.number(branched) })}
              </span>
            )}
            {lost > 0 && (
              <span
                className={`text-xs whitespace-nowrap ${name === worst ? "font-semibold text-danger" : "text-muted"}`}
              >
                {fill(text.lost, { share: format.percent(lostShare) })}
              </span>
            )}{" "}
            <b className="min-w-10 text-right">{format.number(visitors)}</b>
          </div>
          <div className="mt-1 flex h-4 overflow-hidden rounded-md bg-light">
            <span className="bg-drawing" style={width(visitors)} />
            <span
              className={`bg-[repeating-linear-gradient(135deg,currentColor_0_2px,transparent_2px_6px)] ${name === worst ? "text-danger/50" : "text-drawing/30"}`}
              style={width(lost)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}

import { type ReactNode, useId } from "react";
import { useDashboard } from "~/dashboard/shell/context";
import { line, Plot, scaleFor } from "~/dashboard/shell/parts/plot";
import type { Lift } from "~/domain/experiments/lift";
import { signed } from "./figures";
import type { LiftPoint } from "./lift-points";

/** The first intervals are huge, so the scale stops at this many times the last one's reach. */
const ROOM = 2;
const LARGEST_LIFT = 10;

interface LiftChartProps {
  points: readonly LiftPoint[];
  latest: Lift;
  label: string;
  describe(lift: Lift | undefined): string[];
}

/** The estimate in its interval. What lies between zero and the interval is proven, and coloured. */
export function LiftChart({ points, latest, label, describe }: LiftChartProps): ReactNode {
  const { format } = useDashboard();
  const clip = useId();
  const known = points.flatMap(({ lift }, x) => (lift ? [{ ...lift, x: x + 0.5 }] : []));
  const reach = Math.min(LARGEST_LIFT, ROOM * Math.max(-latest.low, latest.high));
  const bounds = known.flatMap(({ low, high }) => [Math.max(low, -reach), Math.min(high, reach)]);
  // The scale works in whole percents, whose steps are exact.
  const scale = scaleFor([-1, ...bounds.map((bound) => 100 * bound)], 1);
  const y = (lift: number): string => scale.y(100 * Math.min(lift, 100 * LARGEST_LIFT));
  // A single day has no neighbour to draw to, so it gets a width of its own.
  const drawn =
    known.length > 1
      ? known
      : known.flatMap((at) => [-0.3, 0.3].map((by) => ({ ...at, x: at.x + by })));
  const along = (value: (lift: Lift) => number): string[] =>
    drawn.map((point) => `${point.x} ${y(value(point))}`);
  const between = (upper: (lift: Lift) => number, lower: (lift: Lift) => number): string =>
    `M${[...along(upper), ...along(lower).reverse()].join("L")}Z`;
  const zero = Number(y(0));
  return (
    <Plot
      label={label}
      columns={points.map(({ day }) => format.day(day))}
      scale={scale}
      show={(percent) => signed(percent / 100, format)}
      tip={(x) => [format.weekday(points[x]?.day ?? ""), ...describe(points[x]?.lift)]}
    >
      <clipPath id={`${clip}above`}>
        <rect width={points.length} height={zero} />
      </clipPath>
      <clipPath id={`${clip}below`}>
        <rect y={zero} width={points.length} height={100 - zero} />
      </clipPath>
      <clipPath id={clip}>
        <rect width={points.length} height={100} />
      </clipPath>
      <path
        d={between(
          ({ low }) => low,
          () => -1,
        )}
        clipPath={`url(#${clip}above)`}
        className="fill-gain/45"
      />
      <path
        d={between(
          ({ high }) => high,
          () => LARGEST_LIFT,
        )}
        clipPath={`url(#${clip}below)`}
        className="fill-danger/35"
      />
      <g clipPath={`url(#${clip})`} strokeLinejoin="round" strokeLinecap="round">
        <path
          d={between(
            ({ high }) => high,
            ({ low }) => low,
          )}
          className="fill-drawing/15"
        />
        <path d={`M0 ${zero}H${points.length}`} className="stroke-dark" {...line} />
        <path
          d={`M${along(({ estimate }) => estimate).join("L")}`}
          className="stroke-drawing"
          strokeWidth={2.5}
          {...line}
        />
      </g>
    </Plot>
  );
}

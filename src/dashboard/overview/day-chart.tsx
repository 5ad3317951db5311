import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";

export interface Point {
  day: string;
  value: number;
}

interface DayChartProps {
  label: string;
  points: Point[];
  before: Point[];
  show(value: number): string;
  /** The smallest step of the scale: one visitor, or one euro. */
  unit: number;
}

const maxLabels = 4;
/** With more days than this, a bar is too narrow to point at. */
const maxHoverDays = 92;

/** Round steps that cover the values in four or five lines. */
function scaleFor(values: number[], unit: number): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(4 * unit, ...values)];
  const power = 10 ** Math.floor(Math.log10((most - least) / 4));
  const step = ([1, 2, 5].find((factor) => factor * power * 5 >= most - least) ?? 10) * power;
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: high - low + 1 }, (_, index) => (high - index) * step);
}

/** A bar for each day, and an accent mark for the same day of the period before. */
export function DayChart({ label, points, before, show, unit }: DayChartProps): ReactNode {
  const { format } = useDashboard();
  const scale = scaleFor(
    [...points, ...before].map(({ value }) => value),
    unit,
  );
  const [top = 1, bottom = 0] = [scale[0], scale.at(-1)];
  const y = (value: number): string => ((100 * (top - value)) / (top - bottom)).toFixed(2);
  const gap = points.length < 4 ? 0.35 : 0.16;
  const bars = points.map(
    ({ value }, x) => `M${x + gap} ${y(0)}V${y(value)}H${x + 1 - gap}V${y(0)}Z`,
  );
  const marks = before.map(({ value }, x) => `M${x + gap} ${y(value)}H${x + 1 - gap}`);
  const every = Math.ceil(points.length / maxLabels);
  const thin = { fill: "none", vectorEffect: "non-scaling-stroke" } as const;
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 text-xs text-muted tabular-nums">
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
        {scale.map((value) => (
          <span key={value}>{show(value)}</span>
        ))}
      </div>
      <div className="relative h-48 md:h-64">
        <div aria-hidden className="absolute inset-0 flex">
          {points.length <= maxHoverDays &&
            points.map(({ day, value }, x) => (
              <div key={day} tabIndex={-1} className="chart-day relative flex-1">
                <span
                  className={`on-dark absolute top-0 z-10 hidden rounded-lg px-3 py-2 whitespace-nowrap shadow-lift ${x < points.length / 2 ? "left-1/2" : "right-1/2"}`}
                >
                  <b className="block text-sm">{`${format.weekday(day)}: ${show(value)}`}</b>
                  <span className="text-muted">{`${format.weekday(before[x]?.day ?? day)}: ${show(before[x]?.value ?? 0)}`}</span>
                </span>
              </div>
            ))}
        </div>
        <svg
          role="img"
          aria-label={label}
          viewBox={`0 0 ${points.length} 100`}
          preserveAspectRatio="none"
          className="pointer-events-none relative size-full overflow-visible"
        >
          <path
            d={scale.map((value) => `M0 ${y(value)}H${points.length}`).join("")}
            className="stroke-light-shade"
            {...thin}
          />
          <path d={bars.join("")} className="fill-drawing" />
          <path d={marks.join("")} className="stroke-accent" strokeWidth={3} {...thin} />
        </svg>
      </div>
      <div aria-hidden className="relative col-start-2 mt-3 h-4">
        {points.map(
          ({ day }, x) =>
            x % every === Math.floor((every - 1) / 2) && (
              <span
                key={day}
                className="absolute -translate-x-1/2 whitespace-nowrap"
                style={{ left: `${(100 * (x + 0.5)) / points.length}%` }}
              >
                {format.day(day)}
              </span>
            ),
        )}
      </div>
    </div>
  );
}

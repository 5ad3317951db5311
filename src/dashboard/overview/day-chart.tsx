import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";
import { line, Plot, scaleFor } from "~/dashboard/shell/parts/plot";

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

/** A bar for each day, and an accent mark for the same day of the period before. */
export function DayChart({ label, points, before, show, unit }: DayChartProps): ReactNode {
  const { format } = useDashboard();
  const scale = scaleFor(
    [...points, ...before].map(({ value }) => value),
    unit,
  );
  const { y } = scale;
  const gap = points.length < 4 ? 0.35 : 0.16;
  const bars = points.map(
    ({ value }, x) => `M${x + gap} ${y(0)}V${y(value)}H${x + 1 - gap}V${y(0)}Z`,
  );
  const marks = before.map(({ value }, x) => `M${x + gap} ${y(value)}H${x + 1 - gap}`);
  const tell = (point?: Point): string =>
    point ? `${format.weekday(point.day)}: ${show(point.value)}` : "";
  return (
    <Plot
      label={label}
      columns={points.map(({ day }) => format.day(day))}
      scale={scale}
      show={show}
      tip={(x) => [tell(points[x]), tell(before[x])]}
    >
      <path d={bars.join("")} className="fill-drawing" />
      <path d={marks.join("")} className="stroke-accent" strokeWidth={3} {...line} />
    </Plot>
  );
}

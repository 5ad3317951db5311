import type { ReactNode } from "react";

/** An axis of values: its lines from the top down, and how far down a value lies, in percent. */
export interface Scale {
  steps: number[];
  y(value: number): string;
}

/** Round steps that cover the values in four or five lines. `unit` is the smallest step. */
export function scaleFor(values: number[], unit: number): Scale {
  const [least, most] = [Math.min(0, ...values), Math.max(4 * unit, ...values)];
  const power = 10 ** Math.floor(Math.log10((most - least) / 4));
  const step = ([1, 2, 5].find((factor) => factor * power * 5 >= most - least) ?? 10) * power;
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  return {
    steps: Array.from({ length: high - low + 1 }, (_, index) => (high - index) * step),
    y: (value) => ((100 * (high - value / step)) / (high - low)).toFixed(2),
  };
}

/** A line that keeps its width, however the plot is stretched. */
export const line = { fill: "none", vectorEffect: "non-scaling-stroke" } as const;

interface PlotProps {
  label: string;
  /** The name of each column, such as its day. Only a few are written out. */
  columns: string[];
  scale: Scale;
  show(value: number): string;
  /** What pointing at a column tells. */
  tip(column: number): [first: string, ...others: string[]];
  /** SVG in which a column is 1 wide and the plot 100 high. */
  children: ReactNode;
}

const maxLabels = 4;
/** With more columns than this, one is too narrow to point at. */
export const maxTips = 92;

export function Plot({ label, columns, scale, show, tip, children }: PlotProps): ReactNode {
  const every = Math.ceil(columns.length / maxLabels);
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 text-xs text-muted tabular-nums">
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
        {scale.steps.map((value) => (
          <span key={value}>{show(value)}</span>
        ))}
      </div>
      <div className="relative h-48 md:h-64">
        <div aria-hidden className="absolute inset-0 flex">
          {columns.length <= maxTips &&
            columns.map((_, x) => (
              <div key={x} tabIndex={-1} className="chart-day relative flex-1">
                <span
                  className={`on-dark absolute top-0 z-10 hidden rounded-lg px-3 py-2 whitespace-nowrap shadow-lift ${x < columns.length / 2 ? "left-1/2" : "right-1/2"}`}
                >
                  {tip(x).map((text, index) => (
                    <span
                      key={index}
                      className={index === 0 ? "block text-sm font-bold" : "block text-muted"}
                    >
                      {text}
                    </span>
                  ))}
                </span>
              </div>
            ))}
        </div>
        <svg
          role="img"
          aria-label={label}
          viewBox={`0 0 ${columns.length} 100`}
          preserveAspectRatio="none"
          className="pointer-events-none relative size-full overflow-visible"
        >
          <path
            d={scale.steps.map((value) => `M0 ${scale.y(value)}H${columns.length}`).join("")}
            className="stroke-light-shade"
            {...line}
          />
          {children}
        </svg>
      </div>
      <div aria-hidden className="relative col-start-2 mt-3 h-4">
        {columns.map(
          (name, x) =>
            x % every === Math.floor((every - 1) / 2) && (
              <span
                key={x}
                className="absolute -translate-x-1/2 whitespace-nowrap"
                style={{ left: `${(100 * (x + 0.5)) / columns.length}%` }}
              >
                {name}
              </span>
            ),
        )}
      </div>
    </div>
  );
}

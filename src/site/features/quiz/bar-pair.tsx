import type { ReactNode } from "react";

interface Bar {
  label: string;
  value: number;
  text: string;
}

/** Two bars on one scale. The second is the gain that the first is measured against. */
export function BarPair({ bars }: { bars: [Bar, Bar] }): ReactNode {
  const tallest = Math.max(...bars.map(({ value }) => value), 1);
  return (
    <dl className="mt-auto grid grid-cols-2 gap-4 px-2 pt-4 text-center text-sm [--tallest:clamp(6rem,22svh,14rem)] md:gap-8 md:px-16 md:pt-8">
      {bars.map(({ label, value, text }, index) => (
        <div key={label} className="flex flex-col-reverse">
          <dt className="mt-2 truncate text-muted">{label}</dt>
          <dd>
            <b>{text}</b>
            <div
              className={`grows-up mt-1.5 min-h-0.5 rounded-t-xl ${index === 0 ? "bg-drawing" : "bg-gain"}`}
              style={{ height: `calc(var(--tallest) * ${Math.max(value, 0) / tallest})` }}
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}

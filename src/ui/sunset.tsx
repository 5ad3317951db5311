import type { ReactNode } from "react";

const rays = Array.from({ length: 23 }, (_, index) => {
  const angle = ((index + 1) * Math.PI) / 24;
  const at = (radius: number): string =>
    `${(radius * Math.cos(angle)).toFixed(1)} ${(-radius * Math.sin(angle)).toFixed(1)}`;
  return `M${at(70)}L${at(index % 2 ? 98 : 84)}`;
}).join("");

/** Half a sun on the horizon, which is the drawing's lower edge. */
export function Sunset({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="-100 -100 200 100" aria-hidden="true" className={className}>
      <circle r="62" className="fill-accent" />
      <path
        d={rays}
        strokeWidth="1.25"
        vectorEffect="non-scaling-stroke"
        className="stroke-accent"
      />
    </svg>
  );
}

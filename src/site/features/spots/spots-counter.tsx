import { type ReactNode, useEffect, useState } from "react";
import { fill } from "~/domain/text/copy";
import type { SpotsView } from "./spots-view";

const floor = 2;
const shortestMs = 20_000;
const longestMs = 60_000;

export function SpotsCounter({ spots }: { spots: SpotsView }): ReactNode {
  const [left, setLeft] = useState(spots.left);

  useEffect(() => {
    if (!spots.simulated || left <= floor) return;
    const wait = shortestMs + Math.random() * (longestMs - shortestMs);
    const timer = setTimeout(() => setLeft(left - 1), wait);
    return () => clearTimeout(timer);
  }, [spots.simulated, left]);

  return (
    <p className="flex items-center gap-2 text-sm before:size-1.5 before:rounded-full before:bg-accent">
      {fill(spots.copy.left, { n: left })}
    </p>
  );
}

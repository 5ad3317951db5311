import { type ReactNode, useEffect, useState } from "react";
import { fill } from "~/domain/text/copy";
import { island } from "~/ui/island";

const floor = 2;
const shortestMs = 20_000;
const longestMs = 60_000;

interface SpotsCounterProps {
  from: number;
  text: string;
  simulated: boolean;
}

export const SpotsCounter = island(function SpotsCounter({
  from,
  text,
  simulated,
}: SpotsCounterProps): ReactNode {
  const [left, setLeft] = useState(from);

  useEffect(() => {
    if (!simulated || left <= floor) return;
    const wait = shortestMs + Math.random() * (longestMs - shortestMs);
    const timer = setTimeout(() => setLeft(left - 1), wait);
    return () => clearTimeout(timer);
  }, [simulated, left]);

  return (
    <p className="flex items-center gap-2 text-sm before:size-1.5 before:rounded-full before:bg-emphasis">
      {fill(text, { n: left })}
    </p>
  );
});

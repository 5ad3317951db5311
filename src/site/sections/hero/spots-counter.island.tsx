import { type ReactNode, useEffect, useState } from "react";
import { fill } from "~/domain/text/copy";
import { island } from "~/ui/island";

const floor = 2;
const shortestMs = 20_000;
const longestMs = 60_000;

interface SpotsCounterProps {
  from: number;
  text: string;
}

/** A preview's example count, which runs down by itself. */
export const SpotsCounter = island(function SpotsCounter({
  from,
  text,
}: SpotsCounterProps): ReactNode {
  const [left, setLeft] = useState(from);

  useEffect(() => {
    if (left <= floor) return;
    const wait = shortestMs + Math.random() * (longestMs - shortestMs);
    const timer = setTimeout(() => setLeft(left - 1), wait);
    return () => clearTimeout(timer);
  }, [left]);

  return <p>{fill(text, { n: left })}</p>;
});

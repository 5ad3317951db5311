import { type ReactNode, useEffect, useState } from "react";
import { StepHeading, StepRiskNote } from "~/ui/step-screen";
import type { QuizCopy } from "./copy";

const from = 5;

interface CountdownStepProps {
  copy: QuizCopy["countdown"];
  onDone: () => void;
}

export function CountdownStep({ copy, onDone }: CountdownStepProps): ReactNode {
  const [count, setCount] = useState(from);

  useEffect(() => {
    const timer = setInterval(() => setCount((left) => left - 1), 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (count < 0) onDone();
  }, [count, onDone]);

  return (
    <div className="flex grow animate-rise flex-col items-center justify-center pb-16 text-center">
      <StepHeading>{copy.heading}</StepHeading>
      <p className="mt-2 text-lg text-muted">{copy.text}</p>
      <div className="relative my-8 grid size-48 place-items-center md:size-60">
        <svg
          viewBox="0 0 100 100"
          aria-hidden="true"
          fill="none"
          className="absolute inset-0 -rotate-90"
        >
          <circle
            cx="50"
            cy="50"
            r="41"
            pathLength="60"
            strokeWidth="3"
            strokeDasharray="0.15 0.85"
            className="stroke-drawing"
          />
          <circle cx="50" cy="50" r="48" strokeWidth="2" className="stroke-line" />
          <circle
            cx="50"
            cy="50"
            r="48"
            pathLength="1"
            strokeWidth="2"
            strokeDasharray="1"
            className="ring-empties stroke-accent"
          />
        </svg>
        <p role="timer" className="serif pt-5 text-8xl md:text-9xl">
          {Math.max(count, 0)}
        </p>
      </div>
      <button type="button" onClick={onDone} className="button button-outline">
        {copy.skip}
      </button>
      <StepRiskNote />
    </div>
  );
}

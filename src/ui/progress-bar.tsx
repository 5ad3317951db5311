import type { ReactNode } from "react";

const defaultMax = 100;

interface ProgressBarProps {
  label: string;
  value: number;
  max?: number;
}

/** A maximum that is not above zero falls back to 100, and a value outside the range to unknown. */
export function ProgressBar({ label, value, max = defaultMax }: ProgressBarProps): ReactNode {
  const isMaxValid = Number.isFinite(max) && max > 0;
  const limit = isMaxValid ? max : defaultMax;
  const isValueValid = value >= 0 && value <= limit;
  if (!isMaxValid) console.error(`ProgressBar: max must be above 0, not ${max}. Using ${limit}.`);
  if (!isValueValid) console.error(`ProgressBar: value must be from 0 to ${limit}, not ${value}.`);

  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={limit}
      aria-valuenow={isValueValid ? value : undefined}
      className="h-1.5 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full rounded-full bg-accent transition-transform duration-500"
        style={{ transform: `translateX(${(isValueValid ? (value * 100) / limit : 0) - 100}%)` }}
      />
    </div>
  );
}

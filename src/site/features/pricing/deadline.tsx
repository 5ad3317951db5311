import type { ReactNode } from "react";
import { Countdown, type CountdownView } from "~/ui/countdown.island";

interface DeadlineProps {
  countdown?: CountdownView;
  labels: string[];
  className: string;
}

export function Deadline({ countdown, labels: [label = ""], className }: DeadlineProps): ReactNode {
  if (!countdown) return null;
  return (
    <div className={`flex items-center justify-between gap-3 ${className}`}>
      <p className="text-[0.8125rem] leading-snug font-semibold text-emphasis">{label}</p>
      <Countdown countdown={countdown} label={label} />
    </div>
  );
}

import { Fragment, type ReactNode, useEffect, useState } from "react";
import { island } from "./island";

type CountdownCopy = Record<"days" | "hours" | "minutes" | "seconds", string>;

export interface CountdownView {
  /** A real deadline, or in a preview a span that starts when the page loads. */
  until: { endsAt: number } | { seconds: number };
  showsDays: boolean;
  units: CountdownCopy;
}

/** Unknown for a real deadline until scripts run: the page may have been rendered long ago. */
function useSecondsLeft(until: CountdownView["until"]): number | undefined {
  const [left, setLeft] = useState("seconds" in until ? until.seconds : undefined);
  useEffect(() => {
    const end = "endsAt" in until ? until.endsAt : Date.now() + until.seconds * 1000;
    let timer: ReturnType<typeof setTimeout>;
    function tick(): void {
      const ms = Math.max(0, end - Date.now());
      setLeft(Math.ceil(ms / 1000));
      if (ms > 0) timer = setTimeout(tick, ms % 1000 || 1000);
    }
    tick();
    return () => clearTimeout(timer);
  }, [until]);
  return left;
}

function fieldsOf(seconds: number, showsDays: boolean): [keyof CountdownCopy, number][] {
  const hours = Math.floor(seconds / 3600);
  const rest: [keyof CountdownCopy, number][] = [
    ["minutes", Math.floor(seconds / 60) % 60],
    ["seconds", seconds % 60],
  ];
  return showsDays
    ? [["days", Math.floor(hours / 24)], ["hours", hours % 24], ...rest]
    : [["hours", hours], ...rest];
}

export const Countdown = island(function Countdown({
  countdown,
  label,
}: {
  countdown: CountdownView;
  label: string;
}): ReactNode {
  const left = useSecondsLeft(countdown.until);
  return (
    <div
      role="timer"
      aria-label={label}
      className="needs-scripts serif flex shrink-0 text-2xl leading-none"
    >
      {fieldsOf(left ?? 0, countdown.showsDays).map(([unit, value], position) => (
        <Fragment key={unit}>
          {position > 0 && (
            <span aria-hidden="true" className="text-muted">
              :
            </span>
          )}
          <span className="min-w-9 text-center">
            <span className="block tabular-nums">
              {left === undefined ? "––" : String(value).padStart(2, "0")}
            </span>
            <span className="block font-sans text-[0.6875rem] tracking-normal text-muted">
              {countdown.units[unit]}
            </span>
          </span>
        </Fragment>
      ))}
    </div>
  );
});

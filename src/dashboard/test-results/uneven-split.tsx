import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { visitorsIn } from "~/domain/experiments/wait";
import { fill } from "~/domain/text/copy";
import { resultsCopy } from "./copy";
import { rate } from "./figures";
import type { JudgedRun } from "./results";

/** A bar for the share that each variant got, with a mark at the share that it should have. */
export function UnevenSplit({ run, days }: JudgedRun): ReactNode {
  const { split: text, variant } = useCopy(resultsCopy);
  const { language } = useDashboard();
  const totals = days.at(-1)?.totals ?? [];
  return (
    <div className="mt-1 grid grid-cols-1 gap-x-10 gap-y-5 border-t pt-4 text-sm lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <div className="grid grid-cols-1 content-start gap-3">
        <h3 className="font-semibold">{text.heading}</h3>
        {run.variants.map(({ name, share }, index) => {
          const actual = (totals[index]?.visitors ?? 0) / visitorsIn(totals);
          const shares = { actual: rate(actual, language), intended: rate(share, language) };
          return (
            <div key={name}>
              <p className="flex flex-wrap justify-between gap-x-3">
                <span className="wrap-anywhere">{fill(variant, { name })}</span>{" "}
                <span className="text-muted tabular-nums">{fill(text.share, shares)}</span>
              </p>
              <div className="relative mt-1.5 h-4 rounded-md bg-light">
                <div
                  className="h-full rounded-md bg-drawing"
                  style={{ width: `${100 * actual}%` }}
                />
                <div
                  className="absolute -inset-y-1 w-0.5 bg-dark ring-2 ring-surface"
                  style={{ left: `${100 * share}%` }}
                />
              </div>
            </div>
          );
        })}
      </div>
      <Note tone="warning">
        <h3 className="font-semibold">{text.causesHeading}</h3>
        <ul className="my-2 grid list-disc gap-1 pl-4">
          {text.causes.map((cause) => (
            <li key={cause}>{cause}</li>
          ))}
        </ul>
        <b>{text.remedy}</b>
      </Note>
    </div>
  );
}

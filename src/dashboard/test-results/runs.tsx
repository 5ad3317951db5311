import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel } from "~/dashboard/shell/parts/panel";
import { VerdictLine } from "~/dashboard/shell/parts/test-verdict";
import { testLinks } from "~/dashboard/shell/test-links";
import type { Run } from "~/domain/experiments/run";
import { visitorsIn } from "~/domain/experiments/wait";
import { fill } from "~/domain/text/copy";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { resultsCopy } from "./copy";
import type { Results } from "./results";

export function usePeriod(): (run: Run) => string {
  const { since } = useCopy(resultsCopy);
  const { format } = useDashboard();
  return ({ startedAt, endedAt }) => {
    const first = amsterdamDay(startedAt);
    return endedAt === undefined
      ? fill(since, { day: format.days(first, first) })
      : format.days(first, amsterdamDay(endedAt));
  };
}

/** Says where this run stands among the others, and why it takes no visitors. */
export function RunNotes({ name, experiment, runs, shown }: Results): ReactNode {
  const { notes } = useCopy(resultsCopy);
  const { format } = useDashboard();
  const { number = 1, startedAt = 0 } = shown?.run ?? {};
  if (shown && shown.run !== runs[0]?.run) {
    const toLatest = (
      <a href={testLinks.results(name)} className="font-semibold underline">
        {notes.toLatest}
      </a>
    );
    return (
      <Note tone="warning" action={toLatest}>
        {fill(notes.earlier, { number })}
      </Note>
    );
  }
  const status = experiment?.status ?? "ended";
  return (
    <>
      {status === "paused" && (
        <Note tone="warning">{experiment?.isPageOff ? notes.pageOff : notes.paused}</Note>
      )}
      {status === "paused" && shown && !shown.isCurrent && (
        <Note tone="plain">{notes.changed}</Note>
      )}
      {status === "ended" && shown && <Note tone="plain">{notes.ended}</Note>}
      {number > 1 && (
        <Note tone="plain">{fill(notes.newRun, { number, day: format.moment(startedAt) })}</Note>
      )}
    </>
  );
}

export function RunList({ name, experiment, runs, shown }: Results): ReactNode {
  const text = useCopy(resultsCopy).runs;
  const { format } = useDashboard();
  const period = usePeriod();
  return (
    <Panel heading={text.heading}>
      <ol className="text-sm">
        {runs.map(({ run, days, verdict }) => (
          <li
            key={run.id}
            className="grid grid-cols-1 items-center gap-x-6 gap-y-1 border-t py-3 last:pb-0 md:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]"
          >
            <div>
              <a
                href={`${testLinks.results(name)}&run=${run.number}`}
                aria-current={run === shown?.run ? "page" : undefined}
                className="inline-flex min-h-6 items-center font-semibold not-aria-[current]:underline"
              >
                {fill(text.run, { number: run.number })}
              </a>
              <p className="text-xs text-muted">
                {`${period(run)} · `}
                {fill(text.visitors, { count: format.number(visitorsIn(days.at(-1)?.totals)) })}
              </p>
            </div>
            <VerdictLine run={run} verdict={verdict} status={experiment?.status ?? "ended"} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import type { Formats } from "~/dashboard/shell/formats";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { testCopy } from "~/dashboard/shell/parts/test-copy";
import { VerdictSentence, verdictTone } from "~/dashboard/shell/parts/test-verdict";
import { verdictCopy } from "~/dashboard/shell/parts/test-verdict-copy";
import { fill } from "~/domain/text/copy";
import { resultsCopy } from "./copy";
import { revenuePerVisitor, signed } from "./figures";
import type { Results, ShownRun } from "./results";
import { UnevenSplit } from "./uneven-split";

const LONG_WAIT_DAYS = 56;

type Grounds = typeof resultsCopy.nl.grounds;

/** What the verdict rests on, or what to do about it. */
function groundsFor({ verdict, status }: ShownRun, text: Grounds, format: Formats): string[] {
  switch (verdict.kind) {
    case "empty":
      return status === "running" ? [text.empty, text.notYou] : [];
    case "better": {
      const { low = 0, high = 0 } = verdict.winner.lift ?? {};
      const range = { low: signed(low, format), high: signed(high, format) };
      const interval = fill(Number.isFinite(high) ? text.better : text.atLeast, range);
      return verdict.comparisons.length > 1 ? [interval, text.several] : [interval];
    }
    case "worse":
      return [text.keep];
    case "too-early":
      if (status !== "running") return [text.undecided];
      return verdict.wait && verdict.wait.days > LONG_WAIT_DAYS
        ? [text.slow[verdict.wait.until]]
        : [text["too-early"]];
    default:
      return [text[verdict.kind]];
  }
}

function LessMoney({ run, days, verdict }: ShownRun): ReactNode {
  const text = useCopy(resultsCopy).lessMoney;
  const { format } = useDashboard();
  const [control, ...rivals] = days.at(-1)?.totals ?? [];
  return verdict.comparisons.map(
    ({ variant, lessMoney }, index) =>
      lessMoney && (
        <Note key={variant} tone="warning">
          <b>{text.heading}</b>{" "}
          {fill(text.text, {
            variant,
            control: run.variants[0]?.name ?? "",
            revenue: revenuePerVisitor(rivals[index], format),
            controlRevenue: revenuePerVisitor(control, format),
          })}{" "}
          {text[lessMoney]}
        </Note>
      ),
  );
}

const colours = { good: "text-gain", bad: "text-danger", warning: "", plain: "" };

export function Summary({ experiment, shown, path }: Results & { path: string }): ReactNode {
  const text = useCopy(resultsCopy);
  const { format } = useDashboard();
  const { states } = useCopy(testCopy);
  const goal = useCopy(verdictCopy).goals[shown?.run.goal ?? "lead"];
  const status = shown?.status ?? experiment?.status ?? "ended";
  const waiting = status === "running" ? [text.grounds.empty, text.grounds.notYou] : [];
  const grounds = shown ? groundsFor(shown, text.grounds, format) : waiting;
  const control = shown?.run.variants[0]?.name ?? "";
  return (
    <section aria-label={text.verdict} className="card grid grid-cols-1 gap-3 p-4 md:p-6">
      <div className="flex items-center justify-between gap-3">
        <p className="eyebrow">{text.verdict}</p>
        <Badge tone="plain">{states[status]}</Badge>
      </div>
      <h2
        className={`serif max-w-4xl text-2xl leading-tight wrap-anywhere md:text-3xl ${colours[verdictTone(shown?.verdict)]}`}
      >
        <VerdictSentence {...shown} status={status} />
      </h2>
      {grounds.length > 0 && (
        <p className="max-w-3xl text-sm text-muted wrap-anywhere">
          {fill(grounds.join(" "), { path, control, goal })}
        </p>
      )}
      {shown && <LessMoney {...shown} />}
      {shown?.verdict.kind === "uneven" && <UnevenSplit {...shown} />}
    </section>
  );
}

import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Badge } from "~/dashboard/shell/parts/note";
import { PublishVariant } from "~/dashboard/shell/parts/test-actions";
import { toneOf, verdictTone } from "~/dashboard/shell/parts/test-verdict";
import { testLinks } from "~/dashboard/shell/test-links";
import { fill } from "~/domain/text/copy";
import { resultsCopy } from "./copy";
import type { Results, ShownRun } from "./results";
import { VariantFunnel } from "./variant-funnel";

function Standing({ verdict, status, index }: ShownRun & { index: number }): ReactNode {
  const { control, outcomes } = useCopy(resultsCopy);
  if (index === 0) return <Badge tone="plain">{control}</Badge>;
  const { outcome, lessMoney } = verdict.comparisons[index - 1] ?? {};
  if (!outcome) return null;
  let label = outcomes[outcome];
  if (outcome === "better" && lessMoney) label = outcomes.lessMoney;
  if (outcome === "too-early" && status === "ended") label = outcomes.undecided;
  return <Badge tone={toneOf(outcome, !!lessMoney)}>{label}</Badge>;
}

export function VariantCards(results: Results & { shown: ShownRun }): ReactNode {
  const text = useCopy(resultsCopy);
  const { name: test, shown, mayEdit, isLocked } = results;
  const { run, days, verdict, headlines, isCurrent } = shown;
  const winner = verdict.kind === "better" && verdictTone(verdict) === "good" && verdict.winner;
  const hasButtons = isCurrent && mayEdit;
  const isThreeAbreast = run.variants.length > 2 && run.variants.length !== 4;
  return (
    <div
      className={`grid grid-cols-1 gap-4 md:grid-cols-2 ${isThreeAbreast ? "lg:grid-cols-3" : ""}`}
    >
      {run.variants.map(({ name }, index) => (
        <section
          key={name}
          aria-label={fill(text.variant, { name })}
          className={`card grid min-w-0 grid-cols-1 grid-rows-subgrid p-4 md:p-6 ${hasButtons ? "row-span-3" : "row-span-2"}`}
        >
          <div>
            <div className="flex min-h-6 items-center justify-between gap-3">
              <h2 className="eyebrow min-w-0 wrap-anywhere">{fill(text.variant, { name })}</h2>
              <Standing {...shown} index={index} />
            </div>
            {headlines[index] ? (
              <p className="serif mt-2 text-xl leading-snug wrap-anywhere">{headlines[index]}</p>
            ) : (
              <p className="mt-2 text-sm text-muted">{text.standardHeadline}</p>
            )}
          </div>
          <VariantFunnel goal={run.goal} totals={days.at(-1)?.totals ?? []} index={index} />
          {hasButtons && (
            <div className="flex flex-wrap gap-2 *:grow">
              <a
                href={testLinks.preview(test, name)}
                aria-label={fill(text.previewVariant, { name })}
                className="button button-outline"
              >
                <Eye className="size-4" />
                {text.preview}
              </a>
              {!isLocked && (
                <PublishVariant
                  test={test}
                  variant={name}
                  className={`button ${winner && winner.variant === name ? "button-primary" : "button-outline"}`}
                />
              )}
            </div>
          )}
        </section>
      ))}
    </div>
  );
}

import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, type Tone } from "~/dashboard/shell/parts/note";
import type { Appraisal, Return } from "~/domain/cohorts/appraisal";
import { minCancellations, projectedMonths } from "~/domain/cohorts/projection";
import { minCustomers, type Verdict } from "~/domain/cohorts/verdict";
import { fill } from "~/domain/text/copy";
import { campaignsCopy } from "./copy";

const tones: Record<Verdict, Tone> = {
  scale: "good",
  scaleIfProjected: "good",
  hold: "plain",
  stop: "bad",
  tooEarly: "plain",
  costly: "warning",
  spendMissing: "warning",
};

function useCaveat(verdict: Verdict): string | undefined {
  const caveats: Partial<Record<Verdict, string>> = useCopy(campaignsCopy).caveats;
  return caveats[verdict];
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const text = useCopy(campaignsCopy);
  const caveat = useCaveat(verdict);
  return (
    <span className="block text-right">
      <Badge tone={tones[verdict]}>{text.verdicts[verdict]}</Badge>{" "}
      {caveat && <span className="block text-xs whitespace-nowrap text-muted">{caveat}</span>}
    </span>
  );
}

interface VerdictTextProps extends Appraisal {
  onSpend: Return;
  churn: number | null;
}

/** The verdict on the whole selection, with its grounds. */
export function VerdictText({ customers, paid, onSpend, churn }: VerdictTextProps): ReactNode {
  const text = useCopy(campaignsCopy);
  const { format } = useDashboard();
  const { verdict, spend, paybackDay, projected } = onSpend;
  const caveat = useCaveat(verdict);
  const colour = { good: "text-gain", bad: "text-danger", warning: "", plain: "" }[tones[verdict]];
  return (
    <div className="grid content-start gap-3 text-sm">
      <div>
        <p className="eyebrow">{text.figures.verdict}</p>
        <h2 className="serif text-3xl leading-tight">
          <span className={colour}>{text.verdicts[verdict]}</span>
          {caveat && `, ${caveat}`}
        </h2>
      </div>
      <p>
        {`${fill(text.reasons[verdict], { minCustomers })} `}
        <b>
          {paybackDay
            ? fill(text.earnedBack, { day: format.days(paybackDay, paybackDay) })
            : fill(text.toEarnBack, { amount: format.exactMoney(spend - paid) })}
        </b>
      </p>
      {customers >= minCustomers && (
        <p className="border-t pt-3 text-muted">
          {churn === null || projected === null
            ? fill(text.noProjection, { minCancellations })
            : fill(text.projection, {
                value: format.money(Math.round(projected / customers / 100) * 100),
                churn: format.percent(churn),
                projectedMonths,
              })}
        </p>
      )}
    </div>
  );
}

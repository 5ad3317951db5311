import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Tile, Tiles } from "~/dashboard/shell/parts/tiles";
import type { CampaignReport } from "~/domain/cohorts/campaign-report";
import { fill } from "~/domain/text/copy";
import { campaignsCopy } from "./copy";
import { costPer, ReturnOnSpend, unknown } from "./figures";
import { PaybackChart } from "./payback-chart";
import { VerdictText } from "./verdict";

/** Everything that the spend in the selection bought, taken together. */
export function Summary({ total, curve, churn }: CampaignReport): ReactNode {
  const text = useCopy(campaignsCopy);
  const { format } = useDashboard();
  const { customers, paid, onSpend } = total;
  return (
    <section aria-label={text.summary} className="card overflow-hidden">
      <Tiles>
        <Tile
          label={text.figures.spend}
          value={onSpend ? format.exactMoney(onSpend.spend) : unknown}
        >
          {onSpend?.leads
            ? fill(text.aLead, { amount: costPer(onSpend.leads, onSpend, format) })
            : undefined}
        </Tile>
        <Tile label={text.figures.perCustomer} value={costPer(customers, onSpend, format)}>
          {fill(text.customerCount, { count: format.number(customers) })}
        </Tile>
        <Tile label={text.figures.paid} value={format.exactMoney(paid)}>
          {text.net}
        </Tile>
        <Tile label={text.figures.returnOnSpend} value={<ReturnOnSpend {...total} />}>
          {onSpend?.projected
            ? fill(text.projected, { value: format.times(onSpend.projected / onSpend.spend) })
            : undefined}
        </Tile>
      </Tiles>
      {onSpend && (
        <div className="grid grid-cols-1 gap-x-10 gap-y-6 p-4 md:p-6 lg:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
          <VerdictText {...total} onSpend={onSpend} churn={churn} />
          {curve.length > 1 && <PaybackChart curve={curve} paybackDay={onSpend.paybackDay} />}
        </div>
      )}
    </section>
  );
}

import { sql } from "kysely";
import type { MailOrigin, MailState } from "~/domain/mail/mail";
import type { ForeignRevenue } from "~/domain/reports/reports";
import { buyerKey, isCounted, netCents, total } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";

export interface MailFigures extends Record<MailState, number> {
  clicked: number;
  unsubscribed: number;
  trials: number;
  /** People whose first payment came after a click in this mail. */
  bought: number;
  /** All that they have paid since, counted as on the overview: euros with VAT, less refunds. */
  revenue: number;
}

export interface MailReport {
  mails: (MailOrigin & MailFigures)[];
  total: MailFigures;
  foreign: ForeignRevenue[];
}

const noFigures: Readonly<MailFigures> = {
  ...{ waiting: 0, queued: 0, sent: 0, unsent: 0, skipped: 0, failed: 0 },
  ...{ clicked: 0, unsubscribed: 0, trials: 0, bought: 0, revenue: 0 },
};

/** All time, for every step and mailing or for one. Test leads never count, and erased people do. */
export async function readMailReport(db: Queries, only?: MailOrigin): Promise<MailReport> {
  const isWanted = only
    ? sql<boolean>`series = ${only.series} and step = ${only.step}`
    : sql<boolean>`true`;
  // A buyer's renewals come together first, so that their mail is looked up once.
  const paid = db
    .selectFrom("payments")
    .select([
      "mail_id",
      sql<string>`coalesce(currency, 'EUR')`.as("currency"),
      buyerKey.as("buyer"),
    ])
    .select([total("1", "trial").as("trials"), total("1", "first_payment").as("sales")])
    .select(sql<number>`sum(${netCents})`.as("cents"))
    .where("mail_id", "is not", null)
    .where(isCounted)
    .groupBy(["mail_id", "payments.currency", "buyer"]);
  const [states, sales] = await Promise.all([
    db
      .selectFrom("mails")
      .select(["series", "step", "is_test", "state", sql<number>`count(*)`.as("count")])
      .select(sql<number>`count(clicked_at)`.as("clicked"))
      .select(sql<number>`count(unsubscribed_at)`.as("unsubscribed"))
      .where(isWanted)
      .groupBy(["series", "step", "is_test", "state"])
      .execute(),
    db
      .selectFrom(paid.as("paid"))
      // A left join makes the database start from the few payments, and not from the many mails.
      .leftJoin("mails", "mails.id", "paid.mail_id")
      .select(["series", "step", "currency", sql<number>`sum(cents)`.as("cents")])
      .select(sql<number>`sum(trials)`.as("trials"))
      .select(sql<number>`count(distinct case when sales > 0 then buyer end)`.as("bought"))
      .where(sql<boolean>`coalesce(is_test, 1) = 0`)
      .groupBy(["series", "step", "currency"])
      .execute(),
  ]);

  const report: MailReport = { mails: [], total: { ...noFigures }, foreign: [] };
  function add({ series, step }: MailOrigin, figures: Partial<MailFigures>): void {
    let mail = report.mails.find((known) => known.series === series && known.step === step);
    if (!mail) {
      mail = { series, step, ...noFigures };
      report.mails.push(mail);
    }
    for (const [name, value] of Object.entries(figures) as [keyof MailFigures, number][]) {
      mail[name] += value;
      report.total[name] += value;
    }
  }
  for (const { is_test, state, count, clicked, unsubscribed, ...origin } of states) {
    if (!is_test) add(origin, { [state]: count, clicked, unsubscribed });
  }
  for (const { series, step, currency, cents, trials, bought } of sales) {
    if (!series || !step || (only && (only.series !== series || only.step !== step))) continue;
    add({ series, step }, { trials, bought, revenue: currency === "EUR" ? cents : 0 });
    if (currency === "EUR" || cents === 0) continue;
    const known = report.foreign.find((other) => other.currency === currency);
    if (known) known.cents += cents;
    else report.foreign.push({ currency, cents });
  }
  return report;
}

export function sumFigures(parts: readonly MailFigures[]): MailFigures {
  const sum = { ...noFigures };
  for (const name of Object.keys(sum) as (keyof MailFigures)[]) {
    for (const part of parts) sum[name] += part[name];
  }
  return sum;
}

export function figuresOf({ mails }: MailReport, { series, step }: MailOrigin): MailFigures {
  return mails.find((mail) => mail.series === series && mail.step === step) ?? noFigures;
}

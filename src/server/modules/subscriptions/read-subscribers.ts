import { sql } from "kysely";
import type { ForeignRevenue } from "~/domain/reports/reports";
import type { Settings } from "~/domain/settings/schema";
import {
  type Churn,
  type Month,
  monthsOf,
  reportedMonths,
  retentionOf,
  type StartingMonth,
} from "~/domain/subscriptions/figures";
import { addMonths } from "~/domain/subscriptions/months";
import { inEuros, isCounted } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { isRunningTrial, isTheirPayment, monthlyWithoutVat, sumWhere } from "./amounts";
import { readMonthlyChurn } from "./read-churn";
import { type LifetimeSales, readLifetimeSales } from "./read-lifetime";
import { readSpanGroups } from "./read-spans";

/** Counts of subscriptions as they stand today. */
export interface Standings {
  cancelling: number;
  pastDue: number;
  /** Paying subscribers of whom only the payments are known. */
  inferred: number;
  runningTrials: number;
  /** These two are of the trials that began in the reported months. */
  finishedTrials: number;
  paidTrials: number;
}

export interface Subscribers extends Standings {
  /** The reported months, of which the last is the present one. */
  months: Month[];
  churn: Churn;
  retention: StartingMonth[];
  lifetime: LifetimeSales;
  /** Recurring revenue that is not in euros. */
  foreign: ForeignRevenue[];
}

async function readStandings(
  db: Queries,
  settings: Settings,
  since: string,
  today: string,
): Promise<Standings & Pick<Subscribers, "foreign">> {
  const isPaying = sql<boolean>`monthly_cents > 0 and ends_on > ${today}`;
  const isFinished = sql<boolean>`trial_on >= ${since} and not ${isRunningTrial(today)}`;
  const rows = await db
    .selectFrom("subscriptions")
    .crossJoin("payments")
    .select([
      sql<string>`coalesce(currency, 'EUR')`.as("currency"),
      sumWhere(sql`${isPaying} and not ${inEuros}`, monthlyWithoutVat(settings)).as("cents"),
      sumWhere(sql`${isPaying} and last_status = 'cancelling'`).as("cancelling"),
      sumWhere(sql`${isPaying} and last_status = 'past_due'`).as("pastDue"),
      sumWhere(sql`${isPaying} and is_inferred = 1`).as("inferred"),
      sumWhere(isRunningTrial(today)).as("runningTrials"),
      sumWhere(isFinished).as("finishedTrials"),
      sumWhere(sql`${isFinished} and has_paid = 1`).as("paidTrials"),
    ])
    .where(isTheirPayment)
    .where(isCounted)
    .where(sql<boolean>`(ends_on > ${today} or trial_on >= ${since})`)
    .groupBy(sql`1`)
    .orderBy(sql`1`)
    .execute();
  const sum = (name: keyof Standings): number => rows.reduce((total, row) => total + row[name], 0);
  return {
    cancelling: sum("cancelling"),
    pastDue: sum("pastDue"),
    inferred: sum("inferred"),
    runningTrials: sum("runningTrials"),
    finishedTrials: sum("finishedTrials"),
    paidTrials: sum("paidTrials"),
    foreign: rows.flatMap(({ currency, cents }) => (cents > 0 ? { currency, cents } : [])),
  };
}

export async function readSubscribers(
  db: Queries,
  settings: Settings,
  today: string,
): Promise<Subscribers> {
  const since = `${addMonths(today.slice(0, 7), 1 - reportedMonths)}-01`;
  const [spans, standings, churn, lifetime] = await Promise.all([
    readSpanGroups(db, settings, today),
    readStandings(db, settings, since, today),
    readMonthlyChurn(db, today),
    readLifetimeSales(db, settings, since),
  ]);
  const [months, retention] = [monthsOf(spans, today), retentionOf(spans, today)];
  return { ...standings, months, churn, retention, lifetime };
}

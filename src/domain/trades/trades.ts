import type { Settings } from "~/domain/settings/schema";
import type { Trade } from "~/domain/settings/trades";
import { amsterdamDay, fromAmsterdamClock } from "~/domain/time/amsterdam-time";
import { addDays, countDays } from "~/domain/time/calendar";

export type SourcedTrade = Trade & { source: string };

/** A disclosure is called new on its own day and for this many after. */
export const newForDays = 7;

/** Every trade that the funnel knows, in the order given. Nothing else reads them from the settings. */
export function allTrades(settings: Settings): readonly Trade[] {
  return settings.trades;
}

/** Calendar days, because a date without a time stands for the end of that day. */
export function daysBetween(from: number, to: number): number {
  return countDays(amsterdamDay(from), amsterdamDay(to)) - 1;
}

export function isInFuture({ transaction }: Trade, now: number): boolean {
  return transaction.disclosureDate > now && daysBetween(now, transaction.disclosureDate) > 0;
}

export function isNew(trade: Trade, now: number): boolean {
  const age = daysBetween(trade.transaction.disclosureDate, now);
  return age >= 0 && age <= newForDays;
}

/** The trades that prove something: with a source and disclosed by now, the newest disclosure first. */
export function latestTrades(settings: Settings, now: number): SourcedTrade[] {
  return allTrades(settings)
    .filter((trade): trade is SourcedTrade => trade.source !== undefined && !isInFuture(trade, now))
    .sort(
      ({ transaction: one }, { transaction: other }) =>
        other.disclosureDate - one.disclosureDate || other.date - one.date,
    );
}

/** The next moment at which a trade may appear or stop being new, and so change the pages. */
export function nextTradeChange(settings: Settings, now: number): number {
  const changes = allTrades(settings).some((trade) => isInFuture(trade, now) || isNew(trade, now));
  const midnight = changes && fromAmsterdamClock(`${addDays(amsterdamDay(now), 1)} 00:00:00`);
  return midnight || Infinity;
}

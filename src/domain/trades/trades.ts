import type { Settings } from "~/domain/settings/schema";
import type { Trade } from "~/domain/settings/trades";
import type { Site } from "~/domain/site/site";
import { amsterdamDay, fromAmsterdamClock } from "~/domain/time/amsterdam-time";
import { addDays, countDays } from "~/domain/time/calendar";
import { knownWord } from "./trade-words";

export type SourcedTrade = Trade & { source: string };

/** A disclosure is called new on its own day and for this many after. */
const newForDays = 7;

/** Settings, with the trades that came through the API. No file or revision holds those. */
interface TradeSources extends Settings {
  postedTrades?: readonly Trade[];
}

export function withPostedTrades(site: Site, postedTrades: readonly Trade[]): Site {
  const settings: TradeSources = { ...site.settings, postedTrades };
  return postedTrades.length > 0 ? { ...site, settings } : site;
}

/** The same for a trade that was both typed and posted. */
function identityOf({ politician, stock, transaction }: Trade): string {
  const { type, amount, date } = transaction;
  const words = [politician, stock.ticker, knownWord("type", type) ?? type, amount];
  return [...words, amsterdamDay(date)].join().toLowerCase().replace(/\s/g, "");
}

/** Every trade that the pages know: those of the settings in their order, then the posted ones. */
export function allTrades({ trades, postedTrades }: TradeSources): readonly Trade[] {
  if (!postedTrades) return trades;
  const typed = new Set(trades.filter(({ source }) => source !== undefined).map(identityOf));
  return [...trades, ...postedTrades.filter((trade) => !typed.has(identityOf(trade)))];
}

/** Calendar days, because a date without a time stands for the end of that day. */
export function daysBetween(from: number, to: number): number {
  return countDays(amsterdamDay(from), amsterdamDay(to)) - 1;
}

export function isInFuture({ transaction }: Trade, now: number): boolean {
  return transaction.disclosureDate > now && daysBetween(now, transaction.disclosureDate) > 0;
}

export const proofStatuses = ["proof", "noSource", "future"] as const;

export function proofStatusOf(trade: Trade, now: number): (typeof proofStatuses)[number] {
  if (trade.source === undefined) return "noSource";
  return isInFuture(trade, now) ? "future" : "proof";
}

export function isNew(trade: Trade, now: number): boolean {
  const age = daysBetween(trade.transaction.disclosureDate, now);
  return age >= 0 && age <= newForDays;
}

/** The trades that prove something: with a source and disclosed by now, the newest disclosure first. */
export function latestTrades(settings: Settings, now: number): SourcedTrade[] {
  return allTrades(settings)
    .filter((trade): trade is SourcedTrade => proofStatusOf(trade, now) === "proof")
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

import { type RawBuilder, sql } from "kysely";
import type { PaymentKind } from "~/domain/payments/payments";
import type { Settings } from "~/domain/settings/schema";
import { languages, type Market } from "~/domain/text/language";

// What every figure about money is made of. The column names are those of `payments`, unqualified.

/** True for the funnel's own trials and money: no test, no other business, nothing unpaid or undone. */
export const isCounted: RawBuilder<boolean> = sql`(scope = 'funnel' and kind not in ('unpaid', 'undone'))`;

/** A payment that names no currency is in euros. */
export const inEuros: RawBuilder<boolean> = sql`(currency is null or currency = 'EUR')`;

function signed(amount: RawBuilder<number>): RawBuilder<number> {
  return sql`(case when kind in ('first_payment', 'renewal') then ${amount}
    when kind in ('refund', 'dispute') then -${amount} else 0 end)`;
}

/** What a row adds to revenue, VAT included. A refund or dispute is negative. */
export const netCents: RawBuilder<number> = signed(sql`cents`);

/** An amount without VAT at the rate of the buyer's market, or else that of `nl`. */
export function withoutMarketVat(
  { markets }: Pick<Settings, "markets">,
  amount: RawBuilder<number>,
): RawBuilder<number> {
  // Buyers pay VAT on top of a price that excludes it, so every payment has it inside.
  const atRateOf = (market: Market): RawBuilder<number> => {
    const withVat = Math.round((100 + markets[market].vatRate) * 100);
    // Whole numbers, because the two databases round fractions differently.
    return sql`(${amount} * 20000 + ${sql.lit(withVat)}) / ${sql.lit(2 * withVat)}`;
  };
  const perMarket = languages
    .filter((market) => markets[market].vatRate !== markets.nl.vatRate)
    .map((market) => sql`when ${sql.lit(market)} then ${atRateOf(market)}`);
  if (perMarket.length === 0) return sql`(${atRateOf("nl")})`;
  return sql`case market ${sql.join(perMarket, sql` `)} else ${atRateOf("nl")} end`;
}

/** What a row adds to revenue without VAT: the provider's amount, else the market's rate. */
export function netCentsWithoutVat(settings: Pick<Settings, "markets">): RawBuilder<number> {
  return signed(sql`coalesce(cents - tax_cents, ${withoutMarketVat(settings, sql`cents`)})`);
}

/** One value per customer, also after their erasure. */
export const buyerKey: RawBuilder<string> = sql`coalesce(
  cast(coalesce(buyer_id, person_id) as text), provider || ' ' || coalesce(customer, subscription, key))`;

export function total(amount: "1" | "cents", ...kinds: PaymentKind[]): RawBuilder<number> {
  return sql<number>`coalesce(sum(case when kind in (${sql.join(kinds)}) then ${sql.raw(amount)} end), 0)`;
}

import { sql } from "kysely";
import type { Settings } from "~/domain/settings/schema";
import { decimalsOf, inMajorUnits } from "~/domain/text/currency";
import type { LeadColumns } from "~/server/modules/leads";
import { isCounted, netCents, netCentsWithoutVat, total } from "./amounts";

/** What each lead has paid, for their export. The cents are euros, as currencies never add up. */
export function leadRevenue(settings: Pick<Settings, "markets"> | undefined): LeadColumns {
  return {
    names: ["first_paid_at", "payments", "net_cents", "net_ex_vat_cents", "net_other_currencies"],
    async read(db, people): ReturnType<LeadColumns["read"]> {
      const currency = sql<string>`coalesce(currency, 'EUR')`;
      const sums = await db
        .selectFrom("payments")
        .select([
          "person_id",
          currency.as("currency"),
          total("1", "first_payment", "renewal").as("payments"),
          sql<number>`sum(${netCents})`.as("net"),
          sql<number>`sum(${settings ? netCentsWithoutVat(settings) : sql`0`})`.as("withoutVat"),
          sql<number | null>`min(case when ${netCents} > 0 then created_at end)`.as("firstAt"),
        ])
        .where("person_id", "in", people)
        .where(isCounted)
        .where("kind", "!=", "trial")
        .groupBy(["person_id", currency])
        .orderBy(currency)
        .execute();
      return (person) => {
        const own = sums.filter(({ person_id }) => person_id === person);
        const euros = own.find(({ currency }) => currency === "EUR");
        const firstAt = Math.min(...own.flatMap((sum) => sum.firstAt ?? []));
        const others = own.flatMap(({ currency, net }) =>
          currency !== "EUR"
            ? `${currency} ${inMajorUnits(net, currency).toFixed(decimalsOf(currency))}`
            : [],
        );
        return {
          first_paid_at: Number.isFinite(firstAt) ? new Date(firstAt).toISOString() : null,
          payments: own.reduce((count, { payments }) => count + payments, 0),
          net_cents: euros?.net ?? 0,
          net_ex_vat_cents: settings ? (euros?.withoutVat ?? 0) : null,
          net_other_currencies: others.join(" + ") || null,
        };
      };
    },
  };
}

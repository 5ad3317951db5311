import { afterEach, expect, onTestFinished, test } from "vitest";
import { providers, recordPayment } from "~/server/modules/payments";
import { openDatabase } from "~/server/platform/database/database";
import { fixtureFunnel } from "../../../../../tests/support/format-fixture";
import { cleanUpFunnels } from "../../../../../tests/support/funnel-process";
import { environmentOf, onOldPostgres } from "../../../../../tests/support/old-postgres";
import { hasPostgres } from "../../../../../tests/support/postgres";
import { refundFailed } from "../../../../../tests/support/shop";

afterEach(cleanUpFunnels);

const credit = "person_id, session_id, plan, last_source, last_utm_campaign, last_utm_content";
const nobody = "null, null, null, null, null, null";

function payment(
  key,
  kind,
  cents,
  day,
  ties,
  { provider = "stripe", currency = "EUR", to = credit } = {},
) {
  const nature = kind === "refund" ? kind : "payment";
  const [customer, subscription, charge] = ties.map((tie) => (tie ? `'${tie}'` : "null"));
  return `insert into payments (provider, key, nature, kind, cents, currency, is_cycle, day, created_at, received_at, customer, subscription, charge, ${credit})
    select '${provider}', '${key}', '${nature}', '${kind}', ${cents}, '${currency}', ${Number(kind === "renewal")}, '${day}', ${Date.parse(day)}, 0,
      ${customer}, ${subscription}, ${charge}, ${to} from payments where id = 1;`;
}

const yen = { provider: "whop", currency: "JPY", to: nobody };
const stored = [
  "update checkout_clicks set day = '2025-05-18', market = 'de';",
  payment("renewal", "renewal", 4900, "2025-07-01", ["cus_1", "sub_1", null]),
  payment("first", "first_payment", 4900, "2025-06-01", ["cus_2", "sub_2", null], { to: nobody }),
  payment("second", "renewal", 4900, "2025-07-01", ["cus_2", "sub_2", null], { to: nobody }),
  payment("refund_ch_a", "refund", 900, "2025-07-02", ["cus_2", null, "pi_a"], { to: nobody }),
  payment("stray", "refund", 150_000, "2025-07-03", ["cus_3", null, "pi_b"], { to: nobody }),
  payment("yen", "first_payment", 780_000, "2025-06-02", [null, "mem", "yen"], yen),
  payment("yen again", "first_payment", 780_000, "2025-07-02", [null, "mem", "yen again"], yen),
].join("\n");

test.for([
  ["SQLite", ({ dir }) => environmentOf(dir)],
  ["PostgreSQL", onOldPostgres],
])(
  "on %s, stored payments get their cohort and market, and are put right",
  async ([name, prepare], { skip }) => {
    skip(name === "PostgreSQL" && !hasPostgres);
    const database = await openDatabase(await prepare(fixtureFunnel(stored)));
    onTestFinished(() => database.close());
    const rows = () => database.read.selectFrom("payments").selectAll().orderBy("id").execute();
    expect(await rows()).toMatchObject([
      { cohort_day: "2025-05-18", market: "de", buyer_id: 1, scope: "funnel", cents: 49_900 },
      { cohort_day: "2025-05-18", market: "de" },
      { cohort_day: "2025-06-01", market: null },
      { cohort_day: "2025-06-01" },
      { cohort_day: "2025-06-01", scope: "funnel" },
      { scope: "other" },
      { cents: 7800, kind: "first_payment" },
      { cents: 7800, kind: "renewal", cohort_day: "2025-06-02" },
    ]);

    const failure = providers.stripe.read(refundFailed("a", 900, Date.parse("2025-07-05") / 1000));
    await database.write((db) => recordPayment(db, "stripe", failure, []));
    expect((await rows())[4]).toMatchObject({ kind: "undone", cohort_day: "2025-06-01" });
  },
);

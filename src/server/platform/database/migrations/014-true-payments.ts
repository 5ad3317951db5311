import { type Kysely, type RawBuilder, sql } from "kysely";
import { builders, fromZero } from "./schema-parts";

const creditedTo = ["source", "utm_campaign", "utm_content", "utm_id", "ad_id", "landing_page"];

async function addColumns(db: Kysely<unknown>): Promise<void> {
  const payments = db.schema.alterTable("payments");
  const texts = ["market", "status", "reversal", "seller", "product"];
  const statements = [
    payments.addColumn("scope", "text", (column) => column.notNull().defaultTo("funnel")),
    payments.addColumn("cohort_day", "text", (column) => column.notNull().defaultTo("")),
    payments.addColumn("tax_cents", "bigint"),
    payments.addColumn("buyer_id", "bigint"),
    payments.addColumn("may_open", "integer", fromZero),
    ...texts.map((name) => payments.addColumn(name, "text")),
  ];
  for (const statement of statements) await statement.execute();
}

/** Whop's amounts were stored in hundredths whatever the currency, and Stripe's as they came. */
async function useMinorUnits(db: Kysely<unknown>): Promise<void> {
  await sql`update payments set cents = (cents + 50) / 100
    where (provider = 'whop' and currency in ('CLP', 'JPY', 'KRW', 'MGA', 'PYG', 'RWF', 'VND', 'XOF'))
      or (provider = 'stripe' and currency in ('ISK', 'UGX'))`.execute(db);
  await sql`update payments set cents = cents * 10
    where provider = 'whop' and currency in ('BHD', 'JOD', 'KWD', 'OMR', 'TND')`.execute(db);
}

/** Money that was never counted as revenue cannot be refunded out of it. */
async function setStrayRefundsApart(db: Kysely<unknown>): Promise<void> {
  const hasPayment = (tie: string): RawBuilder<boolean> => sql`exists (
    select 1 from payments as paid
    where ${sql.ref(`paid.${tie}`)} = ${sql.ref(`payments.${tie}`)} and paid.nature = 'payment')`;
  await sql`update payments set scope = 'other'
    where nature = 'refund' and coalesce(charge, customer) is not null
      and not ${hasPayment("charge")} and not ${hasPayment("customer")}`.execute(db);
}

/** Whop does not always bill a membership's later payments as such, and they passed for new sales. */
async function countMembershipsOnce(db: Kysely<unknown>): Promise<void> {
  await sql`update payments set kind = 'renewal', is_cycle = 1, may_open = 1
    where provider = 'whop' and kind = 'first_payment' and exists (
      select 1 from payments as earlier
      where earlier.subscription = payments.subscription and earlier.nature = 'payment'
        and earlier.created_at < payments.created_at)`.execute(db);
}

async function fillBuyers(db: Kysely<unknown>): Promise<void> {
  await sql`update payments set
    buyer_id = person_id,
    cohort_day = day,
    seller = case when nature != 'refund' then 'probably' end,
    market = coalesce(
      (select market from checkout_clicks as click
        where click.session_id = payments.session_id and click.plan = payments.plan
        order by click.created_at desc limit 1),
      (select language from submissions as signup
        where signup.person_id = payments.person_id order by signup.sequence desc limit 1))`.execute(
    db,
  );
}

/** Moves each cohort day back to the earliest row that shows the same touch. */
async function fillCohortDays(db: Kysely<unknown>): Promise<void> {
  const moveBack = async (
    table: string,
    tie: string,
    day: string,
    prefix: string,
    only = sql`true`,
  ): Promise<void> => {
    const isSameTouch = ["source", "utm_campaign", "utm_content"].map(
      (name) =>
        sql`coalesce(${sql.ref(`earlier.${prefix}${name}`)}, '') = coalesce(${sql.ref(`payments.last_${name}`)}, '')`,
    );
    await sql`update payments set cohort_day = coalesce((
        select min(${sql.ref(`earlier.${day}`)}) from ${sql.table(table)} as earlier
        where ${sql.ref(`earlier.${tie}`)} = ${sql.ref(`payments.${tie}`)}
          and ${sql.ref(`earlier.${day}`)} || '' < payments.cohort_day
          and ${sql.join(isSameTouch, sql` and `)}
      ), cohort_day) where ${only}`.execute(db);
  };
  await moveBack("submissions", "person_id", "day", "last_");
  await moveBack("checkout_clicks", "session_id", "day", "last_");
  await moveBack("events", "session_id", "day", "");
  await moveBack("payments", "subscription", "cohort_day", "last_");
  await moveBack("payments", "charge", "cohort_day", "last_");
  await moveBack(
    "payments",
    "customer",
    "cohort_day",
    "last_",
    sql`nature = 'refund' and cohort_day = day`,
  );
}

/** Reports read these alone, without touching the table's wide rows. */
async function indexForReports(db: Kysely<unknown>): Promise<void> {
  const { index } = builders(db);
  const money = ["scope", "kind", "cents", "currency", "tax_cents", "market"];
  const touch = creditedTo.map((name) => `last_${name}`);
  const buyer = ["buyer_id", "person_id", "provider", "customer", "subscription", "key"];
  await db.schema.dropIndex("payments_to_report").execute();
  await db.schema.dropIndex("payments_by_person_id").execute();
  for (const definition of [
    index("by_person_id", "payments", ["person_id", "scope", "kind", "email"]),
    index("to_report", "payments", ["day", ...money, ...touch]),
    index("by_touch", "payments", [...touch, "day", "cohort_day", ...money, ...buyer]),
    index("by_seller", "payments", ["seller", "provider", "scope", "product"]),
    index("set_apart", "payments", ["day", "scope"]).where(sql<boolean>`scope != 'funnel'`),
    index("foreign", "payments", ["day"]).where(
      sql<boolean>`not (coalesce(currency, 'EUR') = 'EUR')`,
    ),
  ])
    await definition.execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await addColumns(db);
  await useMinorUnits(db);
  await setStrayRefundsApart(db);
  await countMembershipsOnce(db);
  await fillBuyers(db);
  await fillCohortDays(db);
  await indexForReports(db);
}

import { type Kysely, sql } from "kysely";
import { builders, fromZero } from "./schema-parts";

const markReturning = sql`update submissions set is_returning = 1 where exists (
  select 1 from submissions as earlier
  where earlier.person_id = submissions.person_id and earlier.sequence < submissions.sequence)`;

/** Reports go through a year of signups and payments, which is far quicker without their wide rows. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { index } = builders(db);
  const submissions = db.schema.alterTable("submissions");
  await submissions.addColumn("is_returning", "integer", fromZero).execute();
  await markReturning.execute(db);

  const standing = ["sequence", "is_test", "flag", "released_at", "language"];
  const tags = [
    "last_source",
    "last_utm_campaign",
    "last_utm_content",
    "last_utm_id",
    "last_ad_id",
  ];
  const signup = [...standing, "is_returning", "day", "page", ...tags];
  const consent = [...standing, "opt_in_at", "opt_in_confirmed_at", "opt_in_withdrawn_at"];
  const money = ["scope", "kind", "cents", "currency"];
  const buyer = ["buyer_id", "person_id", "provider", "customer", "subscription", "key"];
  const isTicked = sql<boolean>`opt_in_at is not null`;

  for (const name of ["submissions_by_person", "submissions_opted_in", "payments_by_mail"]) {
    await db.schema.dropIndex(name).execute();
  }
  const indexes = [
    index("by_person", "submissions", ["person_id", "created_at", ...signup]),
    index("opted_in", "submissions", ["person_id", ...consent]).where(isTicked),
    index("by_mail", "payments", ["mail_id", ...money, ...buyer]).where("mail_id", "is not", null),
  ];
  for (const wider of indexes) await wider.execute();
}

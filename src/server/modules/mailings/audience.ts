import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { emailKey } from "~/domain/leads/fields/email";
import { requestedSeries } from "~/domain/mail/mail";
import { capPeriodMs } from "~/domain/mail/mail-cap";
import { allTime, followingRenames } from "~/domain/reports/filter";
import type { Site } from "~/domain/site/site";
import { type Language, languages } from "~/domain/text/language";
import { dayMs } from "~/domain/time/calendar";
import { readAdDirectory } from "~/server/modules/ads";
import { hasOptIn, matchingSubmissions, peopleIn } from "~/server/modules/leads";
import { hasNonAsciiEmail, type MailingReader, purchaseKinds } from "~/server/modules/mail";
import { isSuppressed } from "~/server/modules/recipients";
import type { Queries, Tables } from "~/server/platform/database/tables";
import type { Audience, MailingDraft } from "./mailing";

type Signups = SelectQueryBuilder<Tables, "submissions", object>;
type Addressed = Pick<MailingDraft, "audience" | "content">;

export interface AudienceCount {
  /** Everyone in the filter. Each of them is in one of the four figures that follow. */
  leads: number;
  recipients: number;
  noConsent: number;
  suppressed: number;
  noText: number;
  /** Those who may be mailed, whether or not there is a text for them. */
  byLanguage: Partial<Record<Language, number>>;
}

const suppressed = isSuppressed("submissions.person_id");

/** A purchase from before their first signup is credited to nobody, but it is theirs. */
async function waysToHavePaid(
  db: Queries,
  kinds: readonly string[],
  moment?: number,
): Promise<RawBuilder<boolean>[]> {
  const isMeant = sql<boolean>`scope = 'funnel' and kind in (${sql.join(kinds)})
    ${moment === undefined ? sql`` : sql`and received_at <= ${moment}`}`;
  const uncredited = db.selectFrom("payments").where("person_id", "is", null).where(isMeant);
  const others = await uncredited.select("email").distinct().where(hasNonAsciiEmail).execute();
  const keys: Expression<unknown>[] = [uncredited.select(sql`lower(email)`.as("key"))];
  if (others.length > 0)
    keys.push(sql`(${sql.join(others.map(({ email }) => emailKey(email ?? "")))})`);
  return [
    sql`exists (select 1 from payments where payments.person_id = submissions.person_id and ${isMeant})`,
    ...keys.map(
      (some) => sql<boolean>`person_id in (select id from people where email_key in ${some})`,
    ),
  ];
}

/** PostgreSQL can join on each of these conditions, but not on their negation as a whole. */
async function hasNotBought(db: Queries): Promise<RawBuilder<boolean>> {
  const negated = (await waysToHavePaid(db, purchaseKinds)).map((way) => sql`not (${way})`);
  return sql`${sql.join(negated, sql` and `)}`;
}

/**
 * The filter as a condition on signups. After `moment` people can leave it, but not enter it, so that
 * a mailing never reaches more of them than were confirmed.
 */
async function matching(
  db: Queries,
  site: Site,
  { text, status, bought, ...filter }: Audience,
  moment: number,
): Promise<Signups> {
  const search = { ...followingRenames({ ...allTime, ...filter }, site), text, status };
  let found = matchingSubmissions(db, await readAdDirectory(db), search);
  if (text || status === "waiting") found = found.where("created_at", "<=", moment);
  const hadPaid = async (kinds: readonly string[]): Promise<RawBuilder<boolean>> =>
    sql`(${sql.join(await waysToHavePaid(db, kinds, moment), sql` or `)})`;
  if (status === "trial") found = found.where(await hadPaid(["trial"]));
  if (status === "customer") found = found.where(await hadPaid(["first_payment", "renewal"]));
  if (bought === "yes") found = found.where(await hadPaid(purchaseKinds));
  return bought === "no" ? found.where(await hasNotBought(db)) : found;
}

function isConfirmedBy(moment: number): RawBuilder<boolean> {
  return sql`(${hasOptIn} and opt_in_confirmed_at <= ${moment} and is_test = 0)`;
}

/** For each person the latest signup with a confirmed opt-in, which gives their address and language. */
function consenting(db: Queries, moment: number): Signups {
  const isConfirmed = isConfirmedBy(moment);
  return db
    .selectFrom("submissions")
    .where(isConfirmed)
    .where(sql<boolean>`not exists (select 1 from submissions as later
      where later.person_id = submissions.person_id and later.sequence > submissions.sequence
        and ${isConfirmed})`);
}

function reachable(db: Queries, { content }: Addressed, found: Signups, moment: number): Signups {
  const written = languages.filter((language) => content.texts[language]);
  return consenting(db, moment)
    .where("person_id", "in", found.select("person_id"))
    .where((row) => row.or(written.map((language) => row("language", "=", language))))
    .where(sql<boolean>`not ${suppressed}`);
}

export async function countAudience(
  db: Queries,
  site: Site,
  mailing: Addressed,
  moment: number = Date.now(),
): Promise<AudienceCount> {
  const found = await matching(db, site, mailing.audience, moment);
  const consents = consenting(db, moment).select(["person_id", "language"]);
  const suppressions = db.selectFrom("suppressions").select("person_id").distinct();
  const groups = await db
    .selectFrom(peopleIn(found))
    .leftJoin(consents.as("consents"), "consents.person_id", "found.person_id")
    .leftJoin(suppressions.as("stopped"), "stopped.person_id", "found.person_id")
    .select(["language", sql<number>`count(*)`.as("all")])
    .select(sql<number>`count(stopped.person_id)`.as("suppressed"))
    .groupBy("language")
    .execute();
  const count: AudienceCount = {
    ...{ leads: 0, noConsent: 0, byLanguage: {} },
    ...{ recipients: 0, suppressed: 0, noText: 0 },
  };
  for (const { language, all, suppressed } of groups) {
    count.leads += all;
    if (language === null) {
      count.noConsent = all;
      continue;
    }
    count.suppressed += suppressed;
    count[mailing.content.texts[language] ? "recipients" : "noText"] += all - suppressed;
    count.byLanguage[language] = all - suppressed;
  }
  return count;
}

/** The recipients whose numbers lie after the first and up to the second of `people`, in order. */
export async function readRecipients(
  db: Queries,
  site: Site,
  mailing: Addressed,
  moment: number,
  [after, upTo]: [number, number],
): Promise<MailingReader[]> {
  const isInRange = sql<boolean>`person_id > ${after} and person_id <= ${upTo}`;
  const found = await matching(db, site, mailing.audience, moment);
  return reachable(db, mailing, found.where(isInRange), moment)
    .select(["person_id as personId", "id as submissionId", "language"])
    .where(isInRange)
    .orderBy("person_id")
    .execute();
}

/** How many recipients will have had their fill of marketing at `sendAt`, going by what was sent so far. */
export async function countCapped(
  db: Queries,
  site: Site,
  mailing: Addressed,
  sendAt: number,
): Promise<number> {
  const now = Date.now();
  const { perDay, perWeek } = site.settings.mail.cap;
  const full = db
    .selectFrom("mails")
    .select("person_id")
    // No mail goes a week after it was due, and this lets the database skip the older ones.
    .where("due_at", ">", sendAt - 2 * capPeriodMs)
    .where("sent_at", ">", sendAt - capPeriodMs)
    .where("state", "!=", "unsent")
    .where("series", "not in", requestedSeries)
    .groupBy("person_id")
    .having(sql<boolean>`count(*) >= ${perWeek}
      or count(case when sent_at > ${sendAt - dayMs} then 1 end) >= ${perDay}`);
  const found = await matching(db, site, mailing.audience, now);
  const { count } = await reachable(db, mailing, found, now)
    .select(sql<number>`count(*)`.as("count"))
    .where("person_id", "in", full)
    .executeTakeFirstOrThrow();
  return count;
}

/** Everyone who may get marketing now. */
export async function countMailable(db: Queries): Promise<number> {
  const { count } = await db
    .selectFrom("submissions")
    .select(sql<number>`count(distinct person_id)`.as("count"))
    .where(isConfirmedBy(Date.now()))
    .where(sql<boolean>`not ${suppressed}`)
    .executeTakeFirstOrThrow();
  return count;
}

import type { PlanId } from "~/domain/catalogue/plans";
import { emailKey } from "~/domain/leads/fields/email";
import {
  type AttributionColumns,
  touchColumnNames,
} from "~/server/platform/database/attribution-columns";
import type { Queries, Stored } from "~/server/platform/database/tables";

/** Whom a payment is credited to. Everything is null for one that is unattributed. */
export interface Credit extends Record<keyof AttributionColumns, string | null> {
  person_id: number | null;
  session_id: string | null;
  plan: PlanId | null;
}

type Lead = Stored<"submissions">;

export interface FoundBuyer {
  credit: Credit;
  lead?: Lead;
}

/** Each list from the most telling to the least. Nothing after `boughtAt` can have won the sale. */
export interface Clues {
  references: string[];
  emails: string[];
  boughtAt: number;
}

type Visit = AttributionColumns & { session_id: string; created_at: number; plan?: PlanId };

async function clickWith(db: Queries, references: string[]): Promise<Visit | undefined> {
  if (references.length === 0) return undefined;
  const clicks = await db
    .selectFrom("checkout_clicks")
    .selectAll()
    .where("id", "in", references)
    .execute();
  return references.flatMap((reference) => clicks.filter(({ id }) => id === reference))[0];
}

/** The buyer's submissions, oldest first. On a shared phone, the paying address says whose they are. */
async function leadsOf(
  db: Queries,
  click: Visit | undefined,
  { emails, boughtAt }: Clues,
): Promise<Lead[]> {
  const earlier = db
    .selectFrom("submissions")
    .selectAll()
    .where("created_at", "<=", boughtAt)
    .orderBy("sequence");
  const keys = emails.map(emailKey);
  const inBrowser = click ? await earlier.where("session_id", "=", click.session_id).execute() : [];
  const key = (inBrowser.find(({ email }) => keys.includes(emailKey(email))) ?? inBrowser.at(-1))
    ?.email;

  for (const candidate of key ? [emailKey(key)] : keys) {
    const person = db.selectFrom("people").select("id").where("email_key", "=", candidate);
    const leads = await earlier.where("person_id", "in", person).execute();
    if (leads.length > 0) return leads;
  }
  return [];
}

function lastClickOf(
  db: Queries,
  { person_id }: Lead,
  boughtAt: number,
): Promise<Visit | undefined> {
  const browsers = db
    .selectFrom("submissions")
    .select("session_id")
    .where("person_id", "=", person_id);
  return db
    .selectFrom("checkout_clicks")
    .selectAll()
    .where("session_id", "in", browsers)
    .where("created_at", "<=", boughtAt)
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
}

/** People sign up in an app's browser and pay in another, where they seem to come from nowhere. */
function touchesOf(visits: Visit[]): Record<string, string | null> {
  const first = visits[0];
  const last =
    visits.findLast((visit) => visit.last_source !== "direct" || visit.last_utm_campaign) ??
    visits.at(-1);
  return Object.fromEntries(
    touchColumnNames.map((column) => [
      column,
      (column.startsWith("first_") ? first : last)?.[column] ?? null,
    ]),
  );
}

/** By reference to a checkout click, or else by address. A buyer need not have been a lead. */
export async function findBuyer(db: Queries, clues: Clues): Promise<FoundBuyer> {
  const referenced = await clickWith(db, clues.references);
  const leads = await leadsOf(db, referenced, clues);
  // A held submission does not speak for someone who has another.
  const lead = leads.findLast(({ flag, released_at }) => !flag || released_at) ?? leads.at(-1);
  const click = referenced ?? (lead && (await lastClickOf(db, lead, clues.boughtAt)));
  const visits: Visit[] = [...leads, ...(click ? [click] : [])].sort(
    (one, other) => one.created_at - other.created_at,
  );
  const closing = referenced ?? visits.at(-1);
  const credit = {
    ...touchesOf(visits.slice(0, closing && visits.indexOf(closing) + 1)),
    person_id: lead?.person_id ?? null,
    session_id: closing?.session_id ?? null,
    plan: closing?.plan ?? null,
  };
  return { credit: credit as Credit, lead };
}

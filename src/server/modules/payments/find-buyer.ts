import type { PlanId } from "~/domain/catalogue/plans";
import { emailKey } from "~/domain/leads/fields/email";
import type { Market } from "~/domain/text/language";
import { awaitsReview, isTrusted } from "~/server/modules/leads";
import {
  type AttributionColumns,
  touchColumnNames,
} from "~/server/platform/database/attribution-columns";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { arrivalDayOf, type Visit } from "./arrival-day";

/** Whom a payment is credited to. Everything is null for one that is unattributed. */
export interface Credit extends Record<keyof AttributionColumns, string | null> {
  person_id: number | null;
  session_id: string | null;
  plan: PlanId | null;
  market: Market | null;
}

type Lead = Stored<"submissions">;

export interface FoundBuyer {
  credit: Credit;
  lead?: Lead;
  /** The day on which the credited touch brought them. */
  arrivalDay?: string;
}

/** Each list from the most telling to the least. Nothing after `boughtAt` can have won the sale. */
export interface Clues {
  references: string[];
  emails: string[];
  boughtAt: number;
}

type Click = Stored<"checkout_clicks">;

async function clickWith(db: Queries, references: string[]): Promise<Click | undefined> {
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
  click: Click | undefined,
  { emails, boughtAt }: Clues,
): Promise<Lead[]> {
  const earlier = db
    .selectFrom("submissions")
    .selectAll()
    .where("created_at", "<=", boughtAt)
    // Anyone can type an address. What a stranger sent under one says nothing of its owner.
    .where((row) => row.or([isTrusted, awaitsReview]))
    .orderBy("sequence");
  const keys = emails.map(emailKey);
  const inBrowser = click ? await earlier.where("session_id", "=", click.session_id).execute() : [];
  const key = (inBrowser.find(({ email }) => keys.includes(emailKey(email))) ?? inBrowser.at(-1))
    ?.email;

  for (const candidate of key ? [emailKey(key)] : keys) {
    const person = db.selectFrom("people").select("id").where("email_key", "=", candidate);
    const leads = await earlier.where("person_id", "in", person).execute();
    // A held submission does not speak for someone who has another.
    const trusted = leads.filter(({ flag, released_at }) => !flag || released_at);
    if (leads.length > 0) return trusted.length > 0 ? trusted : leads;
  }
  return [];
}

async function lastClickOf(
  db: Queries,
  leads: Lead[],
  boughtAt: number,
): Promise<Click | undefined> {
  if (leads.length === 0) return undefined;
  return db
    .selectFrom("checkout_clicks")
    .selectAll()
    .where("session_id", "in", [...new Set(leads.map(({ session_id }) => session_id))])
    .where("created_at", "<=", boughtAt)
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
}

function touchesOf(
  first: Visit | undefined,
  last: Visit | undefined,
): Record<string, string | null> {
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
  const lead = leads.at(-1);
  const click = referenced ?? (await lastClickOf(db, leads, clues.boughtAt));
  const all: Visit[] = [...leads, ...(click ? [click] : [])].sort(
    (one, other) => one.created_at - other.created_at,
  );
  const closing = referenced ?? all.at(-1);
  const visits = all.slice(0, closing && all.indexOf(closing) + 1);
  // People sign up in an app's browser and pay in another, where they seem to come from nowhere.
  const last =
    visits.findLast((visit) => visit.last_source !== "direct" || visit.last_utm_campaign) ??
    closing;
  const credit = {
    ...touchesOf(visits[0], last),
    person_id: lead?.person_id ?? null,
    session_id: closing?.session_id ?? null,
    plan: click && click === closing ? click.plan : null,
    market: click?.market ?? lead?.language ?? null,
  };
  return {
    credit: credit as Credit,
    lead,
    arrivalDay: last && (await arrivalDayOf(db, last, visits)),
  };
}

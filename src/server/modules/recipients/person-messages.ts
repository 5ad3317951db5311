import { randomUUID } from "node:crypto";
import { optInState } from "~/domain/delivery/webhook-payloads";
import type { SuppressionReason } from "~/domain/mail/mail";
import { type Destination, enqueue, namesFor } from "~/server/modules/delivery";
import { contactOf, optInOf } from "~/server/modules/leads";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";

export type Unsubscriber = "person" | "operator" | "api";

type PersonNews =
  | { type: "confirmed"; opt_in_confirmed: boolean }
  | { type: "unsubscribed"; by: Unsubscriber }
  | { type: "suppressed"; reason: SuppressionReason }
  | { type: "erased" };

/** Someone who only bought has an address, but neither a number nor a name. */
interface Person {
  personId: number | null;
  key?: string;
}

/** A message about an erasure belongs to no person, so this key is what finds it again. */
const erasures = "erasures";

/** Long enough for every retry, and for the operator to send a failed one again. */
const erasureLifeMs = 14 * 24 * 60 * 60 * 1000;

/**
 * Tells the destinations that name the `person` flow. Without one, nothing is stored. Lock the person's
 * row, or a message with their old consent could follow the one that withdraws it.
 */
export async function announcePerson(
  transaction: Queries,
  { personId, key }: Person,
  news: PersonNews,
  destinations: Destination[],
): Promise<void> {
  if (namesFor("person", destinations).length === 0) return;
  const id = `person_${randomUUID()}`;
  const isErased = news.type === "erased";
  const lead = (await contactOf(transaction, personId)) ?? { email: key, name: null };
  const consent = optInState(isErased ? null : await optInOf(transaction, personId));
  const body = JSON.stringify({
    flow: "person",
    ...news,
    person: personId,
    email: lead.email,
    timestamp: new Date().toISOString(),
    meta: { id, lead, consent },
  });
  const owner = isErased
    ? { personId: null, orderingKey: erasures }
    : { personId, orderingKey: `person_${personId}` };
  await enqueue(transaction, { id, flow: "person", kind: "lead", body, ...owner }, destinations);
}

/** Such a message is the last place that names the person, so it goes as soon as it has arrived. */
export async function dropErasureMessages(database: Database): Promise<void> {
  const finished = await database.read
    .selectFrom("outbox")
    .select("id")
    .where("ordering_key", "=", erasures)
    .where((row) =>
      row.or([row("state", "=", "delivered"), row("created_at", "<", Date.now() - erasureLifeMs)]),
    )
    .limit(500)
    .execute();
  if (finished.length === 0) return;
  const ids = finished.map(({ id }) => id);
  await database.write((db) => db.deleteFrom("outbox").where("id", "in", ids).execute());
  await database.scrub();
}

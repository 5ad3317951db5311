import { createHash, randomUUID } from "node:crypto";
import { amsterdamDay } from "~/domain/amsterdam-time";
import { emailKey } from "~/domain/lead-fields";
import type { LeadReceipt } from "~/domain/lead-request";
import { type Lead, leadPayloads } from "~/domain/webhook-payloads";
import { enterChallenge, entryAt, isTurnedAway } from "~/server/challenge/enter-challenge";
import { keepAdMatch } from "~/server/conversions/ad-matches";
import { connectedPlatforms, enqueueConversion } from "~/server/conversions/enqueue-conversion";
import { attributionColumns } from "~/server/db/attribution-columns";
import type { Queries } from "~/server/db/tables";
import type { Destination } from "~/server/destinations/destinations";
import { joinEarlierEvents } from "~/server/events/join-events";
import { consentColumns } from "~/server/events/record-consent";
import { enqueue, type Message } from "~/server/outbox/enqueue";
import type { Visitor } from "~/server/visitor";

export interface Submission extends Omit<Lead, "id">, Pick<Visitor, "adMatch"> {
  /** The id that the sender chose, if any. */
  requestId: string | null;
  trapped: boolean;
  challengeCapacity?: number;
}

interface Identity {
  id: string;
  isRepeat: boolean;
}

const repeatWindowMs = 60_000;

function digest(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** An id reused for other content leads to a second id, the same one on every retry. */
async function identifyById(db: Queries, id: string, fingerprint: string): Promise<Identity> {
  const known = await db
    .selectFrom("submissions")
    .select("fingerprint")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!known || known.fingerprint === fingerprint) return { id, isRepeat: known !== undefined };
  const derived = digest([id, fingerprint]).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})/,
    "$1-$2-8$3-8$4-",
  );
  return identifyById(db, derived, fingerprint);
}

async function identifyByContent(
  db: Queries,
  personId: number,
  fingerprint: string,
  at: number,
): Promise<Identity> {
  const recent = await db
    .selectFrom("submissions")
    .select("id")
    .where("person_id", "=", personId)
    .where("created_at", ">", at - repeatWindowMs)
    .where("fingerprint", "=", fingerprint)
    .limit(1)
    .executeTakeFirst();
  return { id: recent?.id ?? randomUUID(), isRepeat: recent !== undefined };
}

/** Stores the person, the submission and its outbox rows, unless it is a repeat. */
export async function storeSubmission(
  transaction: Queries,
  submission: Submission,
  destinations: Destination[],
): Promise<LeadReceipt> {
  const { page, name, email, challenge, optIn, trapped, requestId, form, at } = submission;
  const counted = { created_at: at, day: amsterdamDay(at) };
  const key = { email_key: emailKey(email) };
  // Updating rather than ignoring locks the person, so concurrent repeats wait for one another.
  const person = await transaction
    .insertInto("people")
    .values({ ...key, ...counted })
    .onConflict((conflict) => conflict.column("email_key").doUpdateSet(key))
    .returning("id")
    .executeTakeFirstOrThrow();

  const fingerprint = digest([page, name, email, optIn !== null, trapped, challenge]);
  const { id, isRepeat } = requestId
    ? await identifyById(transaction, requestId, fingerprint)
    : await identifyByContent(transaction, person.id, fingerprint, at);
  const waitingList =
    challenge && (await isTurnedAway(transaction, person.id, at, submission.challengeCapacity));
  const stored: LeadReceipt = waitingList ? { id, waitingList } : { id };
  if (isRepeat) {
    return {
      ...stored,
      shareCode: challenge && (await entryAt(transaction, person.id, at))?.share_code,
    };
  }

  await transaction
    .insertInto("submissions")
    .values({
      id,
      person_id: person.id,
      fingerprint,
      page,
      language: submission.language,
      flow: form.flow,
      source: form.source,
      name,
      email,
      session_id: submission.sessionId,
      opt_in_wording: optIn?.wording ?? null,
      opt_in_at: optIn?.at ?? null,
      flag: trapped ? "trap" : null,
      waiting_list: waitingList ? 1 : 0,
      is_test: submission.isTest ? 1 : 0,
      ...consentColumns(submission.consent),
      ...counted,
      ...attributionColumns(submission.attribution),
    })
    .execute();
  await joinEarlierEvents(transaction, submission.sessionId, person.id);
  for (const payload of leadPayloads({ ...submission, id, waitingList })) {
    const message: Message = {
      id: payload.meta.id,
      flow: form.flow,
      kind: "lead",
      body: JSON.stringify(payload),
      personId: person.id,
      orderingKey: submission.sessionId,
      heldFor: trapped ? id : null,
    };
    await enqueue(transaction, message, destinations);
  }
  const { adMatch: match, sessionId } = submission;
  if (match && !trapped && connectedPlatforms(destinations).length > 0) {
    // They may pay later through a link in an e-mail, without passing here again.
    await keepAdMatch(transaction, sessionId, { ...match, ip: undefined });
    await enqueueConversion(
      transaction,
      { id, kind: "lead", at, sessionId, match, email, name },
      { personId: person.id },
      destinations,
    );
  }
  if (!challenge || waitingList || submission.isTest) return stored;
  const entrant = { personId: person.id, email, submissionId: id, trapped, at };
  return { id, shareCode: await enterChallenge(transaction, entrant, challenge) };
}

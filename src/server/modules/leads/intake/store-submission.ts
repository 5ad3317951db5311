import type { Insertable } from "kysely";
import { type Lead, leadPayloads } from "~/domain/delivery/webhook-payloads";
import { emailKey } from "~/domain/leads/lead-fields";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { enterChallenge, entryAt, isTurnedAway } from "~/server/modules/challenge/enter-challenge";
import { connectedPlatforms, enqueueConversion, keepAdMatch } from "~/server/modules/conversions";
import type { Destination } from "~/server/modules/delivery";
import { enqueue, type Message } from "~/server/modules/delivery";
import { consentColumns, joinEarlierEvents } from "~/server/modules/events";
import type { Visitor } from "~/server/modules/visitors";
import { attributionColumns } from "~/server/platform/database/attribution-columns";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries, SubmissionsTable } from "~/server/platform/database/tables";
import { digest, identifyByContent, identifyById } from "./submission-id";

export interface Submission extends Omit<Lead, "id">, Pick<Visitor, "adMatch"> {
  /** The id that the sender chose, if any. */
  requestId: string | null;
  trapped: boolean;
  challengeCapacity?: number;
}

const keepPerson = prepared((db, person: { email_key: string; created_at: number; day: string }) =>
  db
    .insertInto("people")
    .values(person)
    // An update that changes nothing, so that a known person's id is returned too.
    .onConflict((conflict) =>
      conflict.column("email_key").doUpdateSet((row) => ({ counted: row.ref("people.counted") })),
    )
    .returning("id"),
);

const insertSubmission = prepared((db, row: Insertable<SubmissionsTable>) =>
  db.insertInto("submissions").values(row),
);

function rowOf(
  lead: Submission & Lead,
  personId: number,
  fingerprint: string,
): Insertable<SubmissionsTable> {
  const { ad_consent, ad_consent_at } = consentColumns(lead.consent);
  return {
    id: lead.id,
    person_id: personId,
    fingerprint,
    page: lead.page,
    language: lead.language,
    flow: lead.form.flow,
    source: lead.form.source,
    name: lead.name,
    email: lead.email,
    session_id: lead.sessionId,
    opt_in_wording: lead.optIn?.wording ?? null,
    opt_in_at: lead.optIn?.at ?? null,
    flag: lead.trapped ? "trap" : null,
    waiting_list: lead.waitingList ? 1 : 0,
    is_test: lead.isTest ? 1 : 0,
    ad_consent,
    ad_consent_at,
    created_at: lead.at,
    day: amsterdamDay(lead.at),
    ...attributionColumns(lead.attribution),
  };
}

/** Stores the person, the submission and its outbox rows, unless it is a repeat. */
export async function storeSubmission(
  transaction: Queries,
  submission: Submission,
  destinations: Destination[],
): Promise<LeadReceipt> {
  const { page, name, email, challenge, optIn, trapped, requestId, form, sessionId, at } =
    submission;
  const [person] = await keepPerson(transaction, {
    email_key: emailKey(email),
    created_at: at,
    day: amsterdamDay(at),
  });
  if (!person) throw new Error("The database returned no person.");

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

  const lead = { id, ...submission, waitingList };
  await insertSubmission(transaction, rowOf(lead, person.id, fingerprint));
  await joinEarlierEvents(transaction, sessionId, person.id);
  for (const payload of leadPayloads(lead)) {
    const message: Message = {
      id: payload.meta.id,
      flow: form.flow,
      kind: "lead",
      body: JSON.stringify(payload),
      personId: person.id,
      orderingKey: sessionId,
      heldFor: trapped ? id : null,
    };
    await enqueue(transaction, message, destinations);
  }
  const match = submission.adMatch;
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

import type { Insertable } from "kysely";
import { shareOf } from "~/domain/challenge/share";
import { leadPayloads } from "~/domain/delivery/webhook-payloads";
import { joinVariants, type SeenVariants } from "~/domain/experiments/seen-variants";
import { emailKey } from "~/domain/leads/fields/email";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import type { PageForm } from "~/domain/site/page";
import { storedSearchText } from "~/domain/text/search-text";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { enqueue, type Message } from "~/server/modules/delivery";
import { attributionColumns, consentColumns } from "~/server/platform/database/attribution-columns";
import { addressLock, browserLock, lock } from "~/server/platform/database/locks";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";
import type { SubmissionsTable } from "~/server/platform/database/tables/leads";
import { seenVariantsOf } from "../lead-variants";
import { optInOf, restateOptIn } from "../opt-in";
import type { IncomingLead, IntakeContext, IntakeStep } from "./intake-step";
import { type Person, storePerson } from "./store-person";
import { fingerprintOf, identifyByContent, identifyById } from "./submission-id";

export interface Submission extends Omit<IncomingLead, "id" | "personId"> {
  form: PageForm;
}

const insertSubmission = prepared((db, row: Insertable<SubmissionsTable>) =>
  db.insertInto("submissions").values(row),
);

function rowOf(
  lead: IncomingLead,
  person: Person,
  fingerprint: string,
): Insertable<SubmissionsTable> {
  const { ad_consent, ad_consent_at } = consentColumns(lead.consent);
  return {
    id: lead.id,
    person_id: lead.personId,
    fingerprint,
    page: lead.page,
    language: lead.language,
    flow: lead.form.flow,
    source: lead.form.source,
    name: lead.name,
    email: lead.email,
    search_text: storedSearchText(lead),
    session_id: lead.sessionId,
    // This would enter it in the test, which a script that copies a form must not do.
    experiments: lead.shownIn && !lead.isBot ? JSON.stringify(lead.shownIn) : null,
    opt_in_wording: lead.optIn?.wording ?? null,
    opt_in_at: lead.optIn?.at ?? null,
    flag: lead.flag,
    waiting_list: lead.waitingList ? 1 : 0,
    is_test: lead.isTest ? 1 : 0,
    is_returning: person.isNew ? 0 : 1,
    ad_consent,
    ad_consent_at,
    created_at: lead.at,
    day: amsterdamDay(lead.at),
    ...attributionColumns(lead.attribution),
  };
}

async function insertFields(
  db: Queries,
  { id, extra }: IncomingLead,
  form: PageForm,
): Promise<void> {
  const rows = (form.fields ?? []).flatMap(({ name, label, type }) => {
    const value = extra?.[name] ?? null;
    return value === null ? [] : { submission_id: id, name, label, type, value: String(value) };
  });
  if (rows.length > 0) await db.insertInto("submission_fields").values(rows).execute();
}

/** The browser knows its latest views before the database does. A funnel without tests asks nothing. */
async function variantsToName(
  lead: IncomingLead,
  person: Person,
  { transaction, settings }: IntakeContext,
): Promise<SeenVariants | undefined> {
  const visitor = { session_id: lead.sessionId, person_id: person.isNew ? null : person.id };
  const hasTests = Object.keys(settings.experiments).length > 0;
  const stored = hasTests ? await seenVariantsOf(transaction, visitor) : undefined;
  return joinVariants(stored, lead.experiments, lead.shownIn);
}

async function enqueueLead(
  lead: IncomingLead,
  { transaction, destinations }: IntakeContext,
): Promise<void> {
  for (const payload of leadPayloads(lead)) {
    const message: Message = {
      id: payload.meta.id,
      flow: lead.form.flow,
      kind: "lead",
      body: JSON.stringify(payload),
      personId: lead.personId,
      orderingKey: lead.sessionId,
      heldFor: lead.flag ? lead.id : null,
    };
    await enqueue(transaction, message, destinations);
  }
}

/** Stores the person, the submission and its outbox rows, unless it is a repeat, and runs the steps. */
export async function storeSubmission(
  submission: Submission,
  steps: readonly IntakeStep[],
  context: IntakeContext,
): Promise<LeadReceipt> {
  const { transaction } = context;
  const { email, requestId, at } = submission;
  await lock(transaction, addressLock(emailKey(email)), browserLock(submission.sessionId));
  const person = await storePerson(transaction, email, at);

  const fingerprint = fingerprintOf(submission);
  const { id, isRepeat } = requestId
    ? await identifyById(transaction, requestId, fingerprint)
    : await identifyByContent(transaction, person, fingerprint, at);
  const lead: IncomingLead = { id, personId: person.id, ...submission };
  for (const step of steps) {
    if (await step.isStranger?.(lead, context)) lead.flag = "stranger";
    lead.waitingList ||= await step.isWaitlisted?.(lead, context);
  }

  let announced: IncomingLead | undefined;
  if (!isRepeat) {
    const standing = person.isNew ? null : await optInOf(transaction, person.id);
    const optIn = (!lead.flag && lead.optIn) || standing;
    await insertSubmission(transaction, rowOf(lead, person, fingerprint));
    await insertFields(transaction, lead, submission.form);
    if (optIn && !standing && !person.isNew) await restateOptIn(transaction, person.id);
    const experiments = await variantsToName(lead, person, context);
    const contact = lead.flag === "stranger" ? undefined : lead;
    announced = { ...lead, optIn, experiments, contact };
  }
  const receipt: LeadReceipt = lead.waitingList ? { id, waitingList: true } : { id };
  for (const { onRepeat, onStored } of steps) {
    Object.assign(receipt, await (isRepeat ? onRepeat : onStored)?.(lead, context));
  }
  if (announced) {
    // This comes last, because a step makes the entry that has the link.
    const share = shareOf(context.challengeAddress ?? "", receipt.shareCode);
    await enqueueLead({ ...announced, share }, context);
  }
  return receipt;
}

import type { Insertable } from "kysely";
import { sharedPath, shareOf } from "~/domain/challenge/share";
import { answerPayload } from "~/domain/delivery/webhook-payloads";
import { joinVariants } from "~/domain/experiments/seen-variants";
import type { Page } from "~/domain/site/page";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { Consent } from "~/domain/visits/consent";
import { ownShareCode } from "~/server/modules/challenge";
import { forgetAdMatch } from "~/server/modules/conversions";
import { type Destination, enqueue, listDestinations } from "~/server/modules/delivery";
import {
  latestLeadOf,
  optInOf,
  type Sender,
  seenVariantsOf,
  senderOf,
} from "~/server/modules/leads";
import type { Visitor } from "~/server/modules/visitors";
import { consentColumns } from "~/server/platform/database/attribution-columns";
import { browserLock, lock } from "~/server/platform/database/locks";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries, Stored } from "~/server/platform/database/tables";
import type { EventsTable } from "~/server/platform/database/tables/visits";
import type { Services } from "~/server/platform/services";
import type { ReadEvent } from "./read-event";

/** Resolves once the events are on disk. An id that was seen before is passed over. */
export type RecordEvents = (events: ReadEvent[], visitor: Visitor) => Promise<void>;

interface Routes {
  destinations: Destination[];
  /** Where the personal link of someone who entered on this page leads. */
  challengeAddress: (page: Pick<Page, "path" | "language">) => string;
}

/** The latest signup of a run. There is none yet while the questionnaire is being answered. */
function signupOf(db: Queries, run: string): Promise<Stored<"submissions"> | undefined> {
  return db
    .selectFrom("submissions")
    .selectAll()
    .where((row) => row.or([row("run_id", "=", run), row("id", "=", run)]))
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
}

const insertEvent = prepared((db, event: Insertable<EventsTable>) =>
  db
    .insertInto("events")
    .values(event)
    .onConflict((conflict) => conflict.column("id").doNothing())
    .returning("sequence"),
);

/** Applies a changed choice to the browser's leads and to its conversions that have not left yet. */
async function recordConsent(
  transaction: Queries,
  sessionId: string,
  consent: Consent,
): Promise<void> {
  await transaction
    .updateTable("submissions")
    .set(consentColumns(consent))
    .where("session_id", "=", sessionId)
    .execute();
  if (!consent.granted) await forgetAdMatch(transaction, sessionId);
}

async function store(
  db: Queries,
  events: ReadEvent[],
  visitor: Visitor,
  { destinations, challengeAddress }: Routes,
): Promise<void> {
  await lock(db, browserLock(visitor.sessionId));
  const senders = new Map<string | undefined, Sender>();
  const { source, utm_campaign, utm_content, utm_id, ad_id } = visitor.attribution.last;
  for (const { id, type, name, detail, page, at, run, outgoing } of events) {
    const find = (): ReturnType<typeof signupOf> =>
      run ? signupOf(db, run) : latestLeadOf(db, visitor.sessionId);
    const sender = senders.get(run) ?? (await senderOf(db, find));
    senders.set(run, sender);
    const { personId, heldFor, signup } = sender;
    const [isNew] = await insertEvent(db, {
      id,
      type,
      name,
      detail,
      page: page.path,
      session_id: visitor.sessionId,
      person_id: personId,
      run_id: run ?? null,
      is_bot: visitor.isBot ? 1 : 0,
      source,
      utm_campaign,
      utm_content,
      utm_id,
      ad_id,
      created_at: at,
      day: amsterdamDay(at),
    });
    if (isNew && type === "consent") {
      await recordConsent(db, visitor.sessionId, { granted: name === "granted", at });
    }
    if (!isNew || !outgoing) continue;

    const stored = await seenVariantsOf(db, { session_id: visitor.sessionId, person_id: personId });
    const experiments = joinVariants(visitor.experiments, stored);
    const where = { page: page.path, language: page.language, experiments };
    const isEntrant = signup && page.events?.set === "challenge";
    const share = isEntrant && shareOf(challengeAddress(page), await ownShareCode(db, signup));
    const who = { optIn: await optInOf(db, personId), contact: signup, share: share || undefined };
    const body = JSON.stringify(
      answerPayload({ ...visitor, ...outgoing, ...where, ...who, id, at, answer: detail }),
    );
    const message = {
      id,
      flow: outgoing.flow,
      body,
      personId,
      heldFor,
      orderingKey: visitor.sessionId,
    };
    await enqueue(db, { ...message, kind: "event" }, destinations);
  }
}

export function createEventRecorder(
  { database, environment, settings, site, origin }: Services & { origin: () => string },
  onEnqueued: () => void,
): RecordEvents {
  return async (events, visitor) => {
    const routes: Routes = {
      destinations: listDestinations(settings(), environment),
      challengeAddress: (page) => origin() + sharedPath(site().pages, page),
    };
    await database.write((transaction) => store(transaction, events, visitor, routes));
    if (events.some(({ outgoing }) => outgoing)) onEnqueued();
  };
}

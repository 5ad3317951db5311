import type { EventBatch } from "~/browser/api/transport";
import { currentConsent } from "~/browser/tracking/consent";
import { exportPlan } from "~/browser/tracking/current-page";
import { readStoredJson, store } from "~/browser/tracking/storage";
import type { Visitor } from "~/browser/tracking/visitor";
import { answerPayload } from "~/domain/delivery/webhook-payloads";
import type { StampedEvent } from "~/domain/visits/browser-events";
import { flowEvents } from "~/domain/visits/flow-events";
import { lastLead } from "./last-lead";
import { callWebhook, webhooksOf } from "./webhooks";

const storageKey = "sent_events";
const mostKept = 200;

const madeHere = new Map<string, Promise<boolean>>();
const failedHere = new Set<string>();
let isLeaving = false;
addEventListener("pagehide", () => {
  isLeaving = true;
});
addEventListener("pageshow", () => {
  isLeaving = false;
});

function storedCalls(): unknown[] {
  const stored = readStoredJson(storageKey);
  return Array.isArray(stored) ? stored : [];
}

function note(call: string, isSent: boolean): void {
  const others = storedCalls().filter((other) => other !== call);
  store(storageKey, JSON.stringify(isSent ? [...others, call].slice(-mostKept) : others));
}

/**
 * The queue repeats what it has seen no answer to, and a webhook would take that for news. A call
 * is noted as it leaves, because the page is often gone before the answer comes. One that failed
 * before, or leaves while offline, counts only once it is answered.
 */
function once(call: string, make: () => Promise<boolean>): Promise<boolean> | boolean {
  const known = madeHere.get(call) ?? storedCalls().includes(call);
  if (known) return known;
  const isLikely = navigator.onLine && !failedHere.has(call);
  if (isLikely) note(call, true);
  const made = make().then((isAnswered) => {
    // Browsers report a failure to a closing page while the call itself carries on.
    const isSent = isAnswered || (isLeaving && isLikely);
    note(call, isSent);
    if (isSent) return true;
    madeHere.delete(call);
    failedHere.add(call);
    return false;
  });
  madeHere.set(call, made);
  return made;
}

/** Does not wait for the rest, so that a webhook that is down holds up no other. */
function anyArrives(calls: (Promise<boolean> | boolean)[]): Promise<boolean> {
  return new Promise((resolve) => {
    const ends = calls.map(async (call) => (await call) && resolve(true));
    void Promise.all(ends).then(() => resolve(calls.length === 0));
  });
}

/** Only flow events have anywhere to go. */
function send(queued: StampedEvent, visitor: Visitor): (Promise<boolean> | boolean)[] {
  const page = exportPlan()?.eventPages.find(({ path }) => path === queued.page);
  if (queued.type !== "flow" || !page?.events) return [];
  const { set, flow } = page.events;
  const event = flowEvents[set].get(queued.name);
  if (!event) return [];

  const { optIn = null, trapped } = lastLead();
  const occasion = { ...visitor, language: page.language, optIn, consent: currentConsent() };
  const payload = answerPayload({ ...queued, ...occasion, flow, event });
  return webhooksOf(flow).map((url, index) =>
    once(`${queued.id} ${index}`, () =>
      callWebhook(url, payload, { suspected_bot: trapped || undefined }),
    ),
  );
}

export async function sendEvents({ events, ...visitor }: EventBatch): Promise<boolean> {
  return (await Promise.all(events.map((event) => anyArrives(send(event, visitor))))).every(
    Boolean,
  );
}

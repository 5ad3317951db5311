import { adPlatforms } from "~/domain/ads/ad-platforms";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import { dayMs } from "~/domain/time/calendar";
import type { IncomingLead, IntakeStep } from "~/server/modules/leads";
import type { AdMatch } from "~/server/modules/visitors";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { keepAdMatch } from "./ad-matches";
import { connectedPlatforms, enqueueConversion } from "./enqueue-conversion";

/** The platforms drop a repeated id for 48 hours, and a flow may end hours after its signup. */
const repeatableMs = dayMs;

type LeadEvent = Pick<Stored<"submissions">, "id" | "session_id" | "created_at">;
type PixelOrder = Pick<LeadReceipt, "eventId"> | undefined;

/** Without consent, and for a bot, there is none. */
function matchOf({ adMatch, flag }: IncomingLead): AdMatch | undefined {
  return flag === "trap" || flag === "stranger" ? undefined : adMatch;
}

function silence({ consent }: IncomingLead): PixelOrder {
  return consent?.granted ? { eventId: null } : undefined;
}

function leadEventsOf(transaction: Queries, personId: number): Promise<LeadEvent[]> {
  return transaction
    .selectFrom("submissions")
    .select(["id", "session_id", "created_at"])
    .where("person_id", "=", personId)
    .where("is_lead_event", "=", 1)
    .orderBy("sequence")
    .execute();
}

/** A browser hears of its own earlier signup only, or anyone could find out who is a lead. */
function pixelOrder({ id, sessionId, at }: IncomingLead, events: LeadEvent[]): PixelOrder {
  const own = events.find(({ session_id }) => session_id === sessionId);
  if (!own || own.id === id) return undefined;
  return { eventId: at - own.created_at < repeatableMs ? own.id : null };
}

/** A signup that is not held back vouches for the Lead that still waits for a review. */
async function releaseLeadEvent(transaction: Queries, id: string): Promise<void> {
  await transaction
    .updateTable("outbox")
    .set({ state: "pending", due_at: 0 })
    .where("message_id", "=", id)
    .where("flow", "in", adPlatforms)
    .where("state", "=", "held")
    .execute();
}

/** Tells the connected ad platforms of a person once, at the first signup that has their consent. */
export const leadConversionStep: IntakeStep = {
  async onStored(lead, { transaction, destinations }): Promise<PixelOrder> {
    const { id, personId, at, sessionId, email, name, flag } = lead;
    const match = matchOf(lead);
    if (!match) return silence(lead);
    const events = await leadEventsOf(transaction, personId);
    const order = pixelOrder(lead, events);
    if (!order) {
      const marked = transaction.updateTable("submissions").set({ is_lead_event: 1 });
      await marked.where("id", "=", id).execute();
    }
    if (connectedPlatforms(destinations).length === 0) return order;

    // They may pay later through a link in an e-mail, without passing here again.
    await keepAdMatch(transaction, sessionId, { ...match, ip: undefined });
    const [first] = events;
    if (!first) {
      const conversion = { id, kind: "lead" as const, at, sessionId, match, email, name };
      const heldFor = flag ? id : null;
      await enqueueConversion(transaction, conversion, { personId, heldFor }, destinations);
    } else if (!flag) {
      await releaseLeadEvent(transaction, first.id);
    }
    return order;
  },

  async onRepeat(lead, { transaction }): Promise<PixelOrder> {
    if (!matchOf(lead)) return silence(lead);
    return pixelOrder(lead, await leadEventsOf(transaction, lead.personId));
  },
};

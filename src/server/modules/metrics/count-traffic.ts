import type { RecordEvents } from "~/server/modules/events";
import type { IntakeResult, LeadIntake } from "~/server/modules/leads";
import type { RateLimiter } from "~/server/platform/http/rate-limiter";

/** What every lead and event passes through. */
interface Intakes {
  leadLimiter: RateLimiter;
  intake: LeadIntake;
  recordEvents: RecordEvents;
}

/** What this process was sent since it started. Plain numbers, so that counting costs nothing. */
export interface Traffic {
  leads: Record<IntakeResult["status"] | "limited" | "unavailable", number>;
  events: Record<"stored" | "unavailable", number>;
}

/** Wraps the intakes, so that they count what passes through them. */
export function countTraffic(intakes: Intakes): { counting: Intakes; traffic: Traffic } {
  const leads = { stored: 0, invalid: 0, limited: 0, unavailable: 0 };
  const events = { stored: 0, unavailable: 0 };
  const counting: Intakes = {
    leadLimiter: (...request) => {
      const waitSeconds = intakes.leadLimiter(...request);
      if (waitSeconds > 0) leads.limited++;
      return waitSeconds;
    },
    intake: {
      submit: async (post) => {
        const result = await intakes.intake.submit(post).catch((error: unknown) => {
          leads.unavailable++;
          throw error;
        });
        leads[result.status]++;
        return result;
      },
    },
    recordEvents: async (batch, visitor) => {
      await intakes.recordEvents(batch, visitor).catch((error: unknown) => {
        events.unavailable += batch.length;
        throw error;
      });
      events.stored += batch.length;
    },
  };
  return { counting, traffic: { leads, events } };
}

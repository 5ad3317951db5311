import type { Services } from "~/server/http/services";
import type { LeadResult } from "~/server/modules/leads/take-lead";

/** What this process was sent since it started. Plain numbers, so that counting costs nothing. */
export interface Traffic {
  leads: Record<LeadResult["status"], number>;
  events: Record<"stored" | "unavailable", number>;
}

/** The same services, now counting the leads and events that pass through them. */
export function countTraffic(services: Services): { counting: Services; traffic: Traffic } {
  const leads = { stored: 0, invalid: 0, limited: 0, unavailable: 0 };
  const events = { stored: 0, unavailable: 0 };
  const counting: Services = {
    ...services,
    leadLimiter: (...request) => {
      const waitSeconds = services.leadLimiter(...request);
      if (waitSeconds > 0) leads.limited++;
      return waitSeconds;
    },
    intake: {
      submit: async (post) => {
        const result = await services.intake.submit(post).catch((error: unknown) => {
          leads.unavailable++;
          throw error;
        });
        leads[result.status]++;
        return result;
      },
    },
    recordEvents: async (batch, visitor) => {
      await services.recordEvents(batch, visitor).catch((error: unknown) => {
        events.unavailable += batch.length;
        throw error;
      });
      events.stored += batch.length;
    },
  };
  return { counting, traffic: { leads, events } };
}

import { errorCode } from "~/server/platform/database/error-code";
import type { Services } from "~/server/platform/services";
import { startWorkLoop, type WorkLoop } from "~/server/platform/work-loop";
import type { Destination } from "./channels/channel";
import { listDestinations } from "./destinations";
import { startLane } from "./lane";
import { routeWaiting } from "./route-waiting";

const pollMs = 500;

/**
 * Waking it says that there is something new, which would otherwise be found at the next poll.
 * Stopping gives the attempts under way a moment to finish, and releases the rest for the next start.
 */
export function startOutbox(services: Services): WorkLoop {
  const { database, environment, settings, log } = services;
  const lanes = new Map<string, WorkLoop>();
  const destinations = (): Destination[] => listDestinations(settings(), environment);
  const context = { ...services, destinations };

  const routing = startWorkLoop(
    async () => {
      for (const { name } of destinations()) {
        const current = (): Destination | undefined =>
          destinations().find((destination) => destination.name === name);
        if (!lanes.has(name)) lanes.set(name, startLane(context, name, current));
      }
      return (await routeWaiting(database, destinations())) ? 0 : pollMs;
    },
    (error) => log.error({ code: errorCode(error) }, "The outbox could not route messages"),
  );

  return {
    wake: () => {
      for (const lane of lanes.values()) lane.wake();
    },
    stop: async () => {
      await routing.stop();
      await Promise.all([...lanes.values()].map((lane) => lane.stop()));
    },
  };
}

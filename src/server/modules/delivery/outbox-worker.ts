import type { Settings } from "~/domain/settings/schema";
import type { Database } from "~/server/platform/database/database";
import { errorCode } from "~/server/platform/database/error-code";
import type { Environment } from "~/server/platform/environment";
import type { Log } from "~/server/platform/log";
import { startWorkLoop, type WorkLoop } from "~/server/platform/work-loop";
import type { Destination } from "./channels/channel";
import { listDestinations } from "./destinations";
import { startLane } from "./lane";
import { routeWaiting } from "./route-waiting";

export interface Outbox {
  /** Says that there is something new, which would otherwise be found at the next poll. */
  wake(): void;
  /** Gives the attempts under way a moment to finish, and releases the rest for the next start. */
  stop(): Promise<void>;
}

interface OutboxOptions {
  database: Database;
  environment: Environment;
  settings(): Settings;
  log: Log;
}

const pollMs = 500;

export function startOutbox({ database, environment, settings, log }: OutboxOptions): Outbox {
  const lanes = new Map<string, WorkLoop>();
  const destinations = (): Destination[] => listDestinations(settings(), environment);
  const context = { database, settings, destinations, log };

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

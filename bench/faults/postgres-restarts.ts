import { setTimeout as sleep } from "node:timers/promises";
import type { Scenario } from "./trial";

const restarts = [
  [0.25, "fast"],
  [0.5, "immediate"],
  [0.75, "immediate"],
] as const;

export const postgresRestarts: Scenario = {
  name: "PostgreSQL restarts: once cleanly, twice after a crash",
  needsPostgres: true,
  async play(stage) {
    const cluster = await stage.usePostgres();
    await stage.start();
    const { counts } = stage.sendLeads();
    for (const [share, mode] of restarts) {
      await stage.reach(share);
      await stage.amidDeliveries(1, () => cluster.halt(mode));
      await sleep(1000);
      await cluster.resume();
    }
    return () => ({ "restarts amid traffic": restarts.length, "posts refused": counts.refused });
  },
};

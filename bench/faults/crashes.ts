import { maxAtOnce } from "~/server/modules/delivery";
import type { Scenario } from "./trial";

const killsAt = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];

export const repeatedKills: Scenario = {
  name: "Repeated SIGKILL",
  async play(stage) {
    let funnel = await stage.start();
    const { counts } = stage.sendLeads();
    for (const share of killsAt) {
      await stage.reach(share);
      await stage.amidDeliveries(1, () => stage.kill(funnel));
      funnel = await stage.start();
    }
    return () => ({ "kills amid traffic": killsAt.length, "posts cut off": counts.broken });
  },
};

export const instanceDies: Scenario = {
  name: "One of two instances dies",
  needsPostgres: true,
  async play(stage) {
    await stage.usePostgres();
    const doomed = await stage.start();
    await stage.start();
    const { counts, acknowledged, total } = stage.sendLeads();
    await stage.reach(0.4);
    // More than one instance can have under way, so some are the doomed one's.
    await stage.amidDeliveries(maxAtOnce + 1, () => stage.kill(doomed));
    const left = total - acknowledged.size;
    return () => ({ "taken by the survivor alone": left, "posts cut off": counts.broken });
  },
};

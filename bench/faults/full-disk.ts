import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "~/server/platform/database/error-code";
import { send } from "../../tests/support/http-client";
import { leadCount, type Stage } from "./stage";
import type { Scenario } from "./trial";

interface Disk {
  cause: string;
  fill(pid: number): void;
  free(pid: number): void;
}

/** Undefined where mounting is not allowed. */
function smallTmpfs(stage: Stage): Disk | undefined {
  const folder = join(stage.dir, "data");
  const ballast = join(folder, "ballast");
  const size = `size=${32_000 + leadCount * 6}k`;
  mkdirSync(folder);
  if (spawnSync("mount", ["-t", "tmpfs", "-o", size, "tmpfs", folder]).status !== 0) return;
  const unmount = (): unknown => spawnSync("umount", ["--lazy", folder]);
  process.prependOnceListener("exit", unmount);
  stage.cleanUps.push(unmount, () => process.off("exit", unmount));
  return {
    cause: "ENOSPC on a tmpfs",
    fill: () => {
      const block = Buffer.alloc(1 << 20);
      try {
        for (;;) appendFileSync(ballast, block);
      } catch (error) {
        if (errorCode(error) !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(ballast),
  };
}

const fileSizeLimit: Disk = {
  cause: "a file-size limit from prlimit, as no tmpfs could be mounted",
  fill: (pid) => execFileSync("prlimit", [`--pid=${pid}`, "--fsize=65536:"]),
  free: (pid) => execFileSync("prlimit", [`--pid=${pid}`, "--fsize=unlimited:"]),
};

export const fullDisk: Scenario = {
  name: "A full disk, twice",
  async play(stage) {
    const disk = smallTmpfs(stage) ?? fileSizeLimit;
    const { pid, url } = await stage.start();
    const { counts, acknowledged, total } = stage.sendLeads();
    let pagesServed = 0;
    for (const share of [0.2, 0.6]) {
      await stage.reach(share);
      const before = counts.refused;
      await stage.amidDeliveries(1, async () => disk.fill(pid));
      // The journal reuses its space, so the first refusal comes a little after the last free byte.
      await stage.until(() => counts.refused > before || acknowledged.size === total);
      await sleep(1500);
      if ((await send(`${url}/capture`)).status === 200) pagesServed++;
      disk.free(pid);
    }
    return () => ({
      [`posts refused (${disk.cause})`]: counts.refused,
      "pages served meanwhile": pagesServed,
    });
  },
};

import { randomUUID } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { send } from "./http-client";

/** Gives a running funnel another `funnel.yaml`, and resolves once its pages follow that. */
export async function rewriteSettings(
  { url, dir }: { url: string; dir: string },
  settings: object,
) {
  const name = randomUUID();
  writeFileSync(join(dir, "next.yaml"), stringify({ ...settings, company: { name } }));
  renameSync(join(dir, "next.yaml"), join(dir, "funnel.yaml"));
  for (let tries = 0; !(await send(`${url}/company`)).text.includes(name); tries++) {
    if (tries === 300) throw new Error("The funnel did not take the new settings.");
    await sleep(100);
  }
}

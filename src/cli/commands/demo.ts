import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as v from "valibot";
import { loadRenderers, siteSource } from "~/cli/site-source";
import { stopRequested } from "~/cli/stop-requested";
import { settingsFrom } from "~/domain/settings/schema";
import { count } from "~/domain/settings/values";
import { loadPublished } from "~/server/modules/content";
import { demoEnvironment, demoSettings, prepareDemo } from "~/server/modules/demo";
import { layerSite, settingsFileOf } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { randomCode } from "~/server/platform/random-code";

export const summary: string = "Serve the dashboard on made-up traffic, apart from your data";
export const usage: string = `wolf-funnel demo [--leads N] [--events N] [--days N] [--keep DIR]

  --leads   How many people signed up (3000)
  --events  How many page views, answers and other events there are (20 per lead)
  --days    How far back the traffic goes (365)
  --keep    Generate into this folder, or serve the demo that is in it. Otherwise it is deleted at the end`;

function readCount(flag: string, written: string | number, most: number): number {
  const result = v.safeParse(count(1, most), written);
  if (result.success) return result.output;
  throw new OperatorError(`--${flag}: expected ${result.issues[0].message}, not "${written}".`);
}

export async function run(args: string[], real: Environment): Promise<number> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    args,
    options: { leads: text, events: text, days: text, keep: text },
  });
  const leads = readCount("leads", values.leads ?? 3000, 1_000_000);
  const events = readCount("events", values.events ?? 20 * leads, 20_000_000);
  const days = readCount("days", values.days ?? 365, 730);

  const folder = values.keep ?? mkdtempSync(join(tmpdir(), "wolf-funnel-demo-"));
  if (values.keep === undefined) process.once("exit", () => rmSync(folder, { recursive: true }));
  const password = real.adminPassword ?? randomCode(3);
  const environment = demoEnvironment(real, folder, password);

  // Leaving through `exit` removes the folder, which a bare signal would not.
  let interrupt = (): void => process.exit(130);
  const stopped = stopRequested().then(() => interrupt());
  console.log("Preparing made-up traffic.");
  const site = siteSource.resolveSite(settingsFrom(demoSettings));
  const size = await prepareDemo(environment, { leads, events, days }, site);
  const published = await loadPublished(environment);
  const layers = layerSite({ file: settingsFileOf({}), published }, siteSource, environment);
  // The server brings React with it, which listing the commands should not load.
  const { startServer } = await import("~/server/start-server");
  const server = await startServer({
    environment,
    layers,
    renderers: await loadRenderers(),
    isDemo: true,
  });
  interrupt = (): void => {};

  const shown = real.adminPassword ? "that of ADMIN_PASSWORD" : password;
  console.log(`The demo has ${size.leads} leads and ${size.events} events. It delivers nothing.`);
  console.log(`The demo is running at ${server.url}`);
  console.log(`The dashboard is at ${server.url}/admin and its password is ${shown}`);
  await stopped;
  await server.stop();
  return 0;
}

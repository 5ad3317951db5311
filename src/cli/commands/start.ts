import { parseArgs } from "node:util";
import { loadRenderers, siteSource } from "~/cli/site-source";
import { stopRequested } from "~/cli/stop-requested";
import type { WrittenTree } from "~/domain/content/documents";
import { loadPublished } from "~/server/modules/content";
import { describeLeftOut, type WatchedSettings, watchSettings } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export const summary: string = "Serve the funnel and deliver its leads";
export const usage: string = "wolf-funnel start";

async function followSettings(
  environment: Environment,
  published: WrittenTree,
): Promise<WatchedSettings> {
  try {
    return watchSettings({
      environment,
      published,
      source: siteSource,
      onChange: ({ settings }) =>
        console.log(`The saved settings now apply, in ${settings.mode} mode.`),
      onRefusal: (reason) =>
        console.error(`The change was not applied; the last good settings stay in use.\n${reason}`),
    });
  } catch (error) {
    const { alertFailedStart } = await import("~/server/modules/problems");
    // The refusal itself may quote a secret, such as a webhook's address.
    const cause = "Its settings were refused. Its output names the mistake.";
    await alertFailedStart(new OperatorError(cause), environment);
    throw error;
  }
}

export async function run(args: string[], environment: Environment): Promise<number> {
  parseArgs({ args });
  const { alertFailedStart } = await import("~/server/modules/problems");
  async function fail(error: unknown): Promise<never> {
    await alertFailedStart(error, environment);
    throw error;
  }
  const watched = await followSettings(environment, await loadPublished(environment).catch(fail));
  for (const mistake of watched.leftOut()) console.error(`Left out: ${describeLeftOut(mistake)}`);
  const { settings } = watched.current();

  // The server brings React with it, which listing the commands should not load.
  const { startServer } = await import("~/server/start-server");
  const server = await startServer({
    environment,
    layers: watched,
    renderers: await loadRenderers(),
  }).catch(fail);
  const stopped = stopRequested();
  console.log(`The funnel is running in ${settings.mode} mode at ${server.url}`);
  console.log(`The dashboard is at ${server.url}/admin`);
  if (server.newPassword) {
    console.log(
      `The dashboard password is ${server.newPassword} and is shown only this once. "wolf-funnel reset-password" makes a new one.`,
    );
  }
  if (server.newAccessCode) {
    console.log(
      `The access code for /marketing is ${server.newAccessCode} and is shown only this once. Set ACCESS_CODE to choose your own.`,
    );
  }
  if (!environment.webhookUrl && settings.destinations.length === 0) {
    console.log(
      'No webhook is set, so leads are only stored. Export them with "wolf-funnel leads", or set WEBHOOK_URL.',
    );
  }

  await stopped;
  watched.stop();
  await server.stop();
  return 0;
}

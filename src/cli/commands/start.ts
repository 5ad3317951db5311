import { parseArgs } from "node:util";
import { loadRenderers, siteSource } from "~/cli/site-source";
import { stopRequested } from "~/cli/stop-requested";
import { type WatchedSettings, watchSettings } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export const summary: string = "Serve the funnel and deliver its leads";
export const usage: string = "wolf-funnel start";

async function followSettings(environment: Environment): Promise<WatchedSettings> {
  try {
    return watchSettings({
      environment,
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
  const watched = await followSettings(environment);
  const { settings } = watched.current();

  // The server brings React with it, which listing the commands should not load.
  const { startServer } = await import("~/server/start-server");
  const { alertFailedStart } = await import("~/server/modules/problems");
  const server = await startServer({
    environment,
    site: watched.current,
    renderers: await loadRenderers(),
  }).catch(async (error: unknown) => {
    await alertFailedStart(error, environment);
    throw error;
  });
  watched.reportTo(server.problems);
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

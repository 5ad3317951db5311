import { loadRenderers, siteSource } from "~/cli/site-source";
import { loadPublished } from "~/server/modules/content";
import { watchSettings } from "~/server/modules/settings";
import { readEnvironment, withDotEnv } from "~/server/platform/environment";
import { type RunningServer, startServer } from "~/server/start-server";

/** As `wolf-funnel start`, but behind Vite, which serves the static files. */
export async function startFunnel(): Promise<RunningServer> {
  const environment = readEnvironment({
    LOG_LEVEL: "warn",
    ...withDotEnv(process.env),
    HOST: "127.0.0.1",
    PORT: "0",
  });
  const renderers = await loadRenderers();
  const watched = watchSettings({
    environment,
    source: siteSource,
    published: await loadPublished(environment),
    onChange: () => console.log("The saved settings now apply."),
    onRefusal: console.error,
  });
  const server = await startServer({
    environment,
    layers: watched,
    renderers,
    assets: new Map(),
  }).catch((error: unknown) => {
    watched.stop();
    throw error;
  });
  if (server.newPassword) console.log(`The dashboard password is ${server.newPassword}`);
  if (server.newAccessCode) console.log(`The code for /marketing is ${server.newAccessCode}`);

  function stop(): Promise<void> {
    watched.stop();
    return server.stop();
  }
  return { ...server, stop };
}

// `npm run dev`. Vite listens on PORT and serves the browser's sources. Every other request goes to
// the funnel, which runs from source on a port of its own and is started again after each save.
import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import tailwindcss from "@tailwindcss/vite";
import { createServer, createServerModuleRunner, loadEnv } from "vite";
import { forward, showError } from "./forward.js";

const { HOST, PORT } = loadEnv("development", ".", ["HOST", "PORT"]);

// The log of each start listens to these.
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);

/** @type {Promise<{ url: string, stop(): Promise<void> } | { error: string }>} */
let funnel = Promise.resolve({ error: "The funnel has not started yet." });
let isRestartDue = false;

/** Requests wait for it, so that none sees old code. Saves that come together share one. */
function restart() {
  if (isRestartDue) return;
  isRestartDue = true;
  funnel = funnel
    .then(async (old) => {
      if ("stop" in old) await old.stop();
      else runner.clearCache();
      isRestartDue = false;
      return (await runner.import("/scripts/dev/start-funnel.ts")).startFunnel();
    })
    .catch((cause) => {
      isRestartDue = false;
      const error = stripVTControlCharacters(cause?.stack ?? String(cause));
      console.error(error);
      return { error };
    });
}

/** @type {import("vite").Plugin} */
const funnelFromSource = {
  name: "funnel-from-source",
  // Without a manifest, pages name their scripts by source path.
  resolveId: (id) => (id === "virtual:browser-manifest" ? `\0${id}` : undefined),
  load: (id) => (id === "\0virtual:browser-manifest" ? "export default undefined" : undefined),
  hotUpdate: {
    order: "post",
    handler({ file, modules }) {
      for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
      const isSource = /\/(src|scripts)\//.test(file) && !file.includes(".test.");
      if (isSource && this.environment.name === "ssr") {
        restart();
        vite.ws.send({ type: "full-reload" });
      }
      return [];
    },
  },
  configureServer: (server) => () =>
    server.middlewares.use((request, response) =>
      funnel
        .then((now) =>
          "url" in now ? forward(request, response, now.url) : showError(response, now.error),
        )
        .catch((error) => showError(response, error.stack)),
    ),
};

const vite = await createServer({
  configFile: false,
  appType: "custom",
  logLevel: "warn",
  plugins: [tailwindcss(), funnelFromSource],
  resolve: { alias: { "~": resolve("src") } },
  // Found up front, because a package that Vite discovers later reloads the page.
  optimizeDeps: {
    entries: ["src/browser/*.ts", "src/**/{*.island,hydrate,editor/main}.tsx", "!**/*.test.*"],
  },
  server: {
    host: HOST || "127.0.0.1",
    port: Number(PORT || 3000),
    strictPort: true,
    // The checkout also holds the leads and the settings, which are not for browsers.
    fs: { allow: ["src", dirname(realpathSync("node_modules/vite"))] },
    watch: {
      ignored: ["**/{build,data,test-results}/**"],
      // Otherwise a save that closely follows another, as a formatter's does, is missed.
      awaitWriteFinish: { stabilityThreshold: 20, pollInterval: 10 },
    },
  },
});
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });

restart();
await vite.listen();
await funnel;
const url = vite.resolvedUrls?.local[0] ?? vite.resolvedUrls?.network[0];
console.log(`The dashboard is at ${url}admin`);
console.log(`The funnel is running from source at ${url?.slice(0, -1)}`);

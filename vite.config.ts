import { readdirSync, readFileSync } from "node:fs";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type EnvironmentOptions, type Plugin } from "vite";
import project from "./package.json" with { type: "json" };
import { alias } from "./source-alias.config.ts";

/**
 * A few files for what pages share. They compress better than two dozen small ones, and a page's
 * scripts fit the six connections of HTTP/1.1. An earlier group takes what a later one also needs.
 */
const groups = Object.entries({
  tracking:
    /src\/(browser\/tracking\/(start-tracking|video-events)|ui\/toast\.|domain\/(text\/format|survey\/survey)\.|app\/page-parts)|preload-helper/,
  react:
    /node_modules\/(react|react-dom|scheduler|lucide-react)\/|src\/app\/hydrate\.|src\/ui\/(capitol|site-|wordmark|risk-note|check-list|footnote|toaster|dialog|carousel|progress-bar|testimonials|use-page-restored)/,
  forms: /src\/(site\/features\/lead-form\/|pages\/capture\/capture-layout|ui\/field)/,
  steps: /src\/(ui\/(step-screen|flow-frame|choice-list)|browser\/tracking\/use-resumable)/,
  selling:
    /src\/(ui\/(alert-card|countdown|drawing|faq-section|sticky-bar)|site\/features\/pricing\/)/,
}).map(([name, test], index) => ({ name, test, priority: 10 - index }));

/** Tells the server's build the hashed names of the browser's, which is built first. */
const browserManifest: Plugin = {
  name: "browser-manifest",
  resolveId: (id) => (id === "virtual:browser-manifest" ? `\0${id}` : undefined),
  load: (id) =>
    id === "\0virtual:browser-manifest"
      ? `export default ${readFileSync("build/client/.vite/manifest.json", "utf8")}`
      : undefined,
};

const dashboardScript = "src/dashboard/shell/browser.ts";

const serverOnly: Plugin = {
  name: "server-only",
  applyToEnvironment: ({ name }) => name === "client",
  load(id): undefined {
    const isOurs = id.startsWith(`${import.meta.dirname.replaceAll("\\", "/")}/src/`);
    if (id.endsWith(dashboardScript)) return;
    if (isOurs && /\.server\.ts$|\/src\/(server|dashboard|content)\//.test(id)) {
      this.error(`${id} would be sent to every visitor.`);
    }
  },
};

/** All but the package's `dependencies` is bundled, which halves the time to start. */
function forNode(outDir: string, input: Record<string, string>): EnvironmentOptions {
  return {
    consumer: "server",
    resolve: { noExternal: true, external: Object.keys(project.dependencies) },
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir,
      target: "node20",
      emitAssets: true,
      copyPublicDir: false,
      rolldownOptions: { input },
    },
  };
}

const templates = readdirSync("src/app/browser").map((file) => `src/app/browser/${file}`);

export default defineConfig({
  plugins: [tailwindcss(), browserManifest, serverOnly],
  resolve: { alias },
  logLevel: "warn",
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // The icon library's "use client" means nothing here.
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
    license: { fileName: "licenses.md" },
  },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "build/client",
        manifest: true,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: [
            "src/app/entry.client.ts",
            "src/app/entry.export.ts",
            dashboardScript,
            ...templates,
          ],
          output: { codeSplitting: { groups } },
        },
      },
    },
    ssr: forNode("build/server", {
      main: "src/cli/main.ts",
      "sqlite-reader-thread": "src/server/platform/database/sqlite-reader-thread.js",
      pages: "src/app/entry.server.ts",
    }),
  },
});

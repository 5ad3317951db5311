import { readdirSync, readFileSync } from "node:fs";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type EnvironmentOptions, type Plugin } from "vite";
import project from "./package.json" with { type: "json" };
import { alias } from "./source-alias.config.ts";

/**
 * A few files for what pages share. They compress better than two dozen small ones, and a page's
 * scripts fit the six connections of HTTP/1.1. An earlier group takes what a later one also needs.
 */
const groups = [
  {
    name: "tracking",
    test: /src\/browser\/(tracking\/(start-tracking|video-events|form-steps)|page-parts)|src\/domain\/(text\/(copy|format)|survey\/survey|site\/access)\.|src\/ui\/toast\.|preload-helper/,
    priority: 2,
  },
  {
    name: "react",
    test: /node_modules\/(react|react-dom|scheduler|lucide-react)\/|src\/ui\/(?!.*\.island\.)/,
    minShareCount: 2,
    priority: 1,
  },
];

/** Tells the server's build the hashed names of the browser's, which is built first. */
const browserManifest: Plugin = {
  name: "browser-manifest",
  resolveId: (id) => (id === "virtual:browser-manifest" ? `\0${id}` : undefined),
  load: (id) =>
    id === "\0virtual:browser-manifest"
      ? `export default ${readFileSync("build/client/.vite/manifest.json", "utf8")}`
      : undefined,
};

const dashboardScript = "src/dashboard/shell/dashboard.ts";

const serverOnly: Plugin = {
  name: "server-only",
  applyToEnvironment: ({ name }) => name === "client",
  load(id): undefined {
    const isOurs = id.startsWith(`${import.meta.dirname.replaceAll("\\", "/")}/src/`);
    if (id.endsWith(dashboardScript) || id.endsWith(".browser.ts")) return;
    if (isOurs && /\/src\/site\/.*copy\.ts$|\/src\/(server|dashboard)\//.test(id)) {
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

/** Each island is an entry, so that a page can name the files of its own up front. */
const islands = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".island.tsx"))
  .map((file) => `src/${file}`);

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
            "src/browser/page.ts",
            "src/browser/exported-page.ts",
            "src/site/render/hydrate.tsx",
            dashboardScript,
            ...islands,
          ],
          preserveEntrySignatures: "allow-extension",
          output: { codeSplitting: { groups } },
        },
      },
    },
    ssr: forNode("build/server", {
      main: "src/cli/main.ts",
      "sqlite-reader-thread": "src/server/platform/database/sqlite-reader-thread.js",
      "spend-reader-thread": "src/server/modules/spend/reading/reader-thread.ts",
      "picture-converter": "src/server/modules/pictures/converter.js",
      // For the byte budgets, the benchmarks and the walks over every page.
      "resolve-site": "src/site/resolve-site.ts",
      "render-page": "src/site/render/render-page.tsx",
    }),
  },
});

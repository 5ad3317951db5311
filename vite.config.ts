import { readdirSync, readFileSync } from "node:fs";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type EnvironmentOptions, type Plugin } from "vite";
import project from "./package.json" with { type: "json" };
import { alias } from "./source-alias.config.ts";

/**
 * A few files for what pages share. They compress better than two dozen small ones, and take fewer
 * round trips. A group also takes what its modules import, unless an earlier group has that.
 */
const groups = [
  {
    // With the rules that an export shares with islands, which would otherwise bring React along.
    name: "page",
    test: /src\/browser\/page\.|src\/domain\/(text\/(copy|format)|site\/access|challenge\/entry-status|time\/amsterdam-time)\.|preload-helper/,
  },
  {
    name: "react",
    test: /src\/site\/render\/hydrate\.|react-dom\/client|src\/ui\/(toast|risk-note|progress-bar)\.|form-steps|icons\/(check|x)\./,
  },
  { name: "form", test: /src\/site\/features\/lead-form\/(lead-form|use-flow-signup)\./ },
  {
    name: "flow",
    test: /src\/site\/features\/resume\/|src\/ui\/(flow-frame|step-screen|choice-list)\.|tracking\/(meta|flow)-events|ads\/pixel-events/,
  },
  {
    name: "parts",
    test: /src\/ui\/(?!.*\.island\.)|offer-lock\.ts|icons\/(arrow-right|play|pause)\./,
    minShareCount: 2,
  },
];

/** Library code that does more than a visitor needs, and what takes its place. */
const lighter: Record<string, string> = {
  "/createLucideIcon.mjs": 'export { default } from "~/ui/light-icon";',
  // A page names its scripts up front, so there is nothing left to preload.
  "vite/preload-helper.js": "export const __vitePreload = (load) => load();",
};

const lighterLibraries: Plugin = {
  name: "lighter-libraries",
  apply: "build",
  enforce: "pre",
  applyToEnvironment: ({ name }) => name === "client",
  load: (id) => Object.entries(lighter).find(([file]) => id.endsWith(file))?.[1],
};

const readManifest = (name: string): object =>
  JSON.parse(readFileSync(`build/client/.vite/${name}.json`, "utf8"));

/** Tells the server's build the hashed names of the browser's, which are built first. */
const browserManifest: Plugin = {
  name: "browser-manifest",
  resolveId: (id) => (id === "virtual:browser-manifest" ? `\0${id}` : undefined),
  load: (id) =>
    id === "\0virtual:browser-manifest"
      ? `export default ${JSON.stringify({ ...readManifest("manifest"), ...readManifest("editor") })}`
      : undefined,
};

const dashboardScript = "src/dashboard/shell/dashboard.ts";

const editorScript = "src/dashboard/page-editor/editor/main.tsx";

/** What may not be in each of the browser's builds. Anyone can download the editor's too. */
const keptOut: Record<string, RegExp> = {
  client: /^\/src\/(site\/.*copy\.ts$|server\/|dashboard\/)/,
  editor: /^\/src\/(site|server)\//,
};

const serverOnly: Plugin = {
  name: "server-only",
  applyToEnvironment: ({ name }) => name in keptOut,
  load(id): undefined {
    if (id.endsWith(dashboardScript) || id.endsWith(".browser.ts")) return;
    const { name } = this.environment;
    const path = id.replace(import.meta.dirname.replaceAll("\\", "/"), "");
    if (keptOut[name]?.test(path) || (name === "client" && id.includes("/@puckeditor/"))) {
      this.error(`${id} would be sent to browsers that must not get it.`);
    }
  },
};

/** A build of its own, so that it shares no file with visitors. The export leaves out `dashboard-*`. */
const editor: EnvironmentOptions = {
  consumer: "client",
  build: {
    outDir: "build/client",
    emptyOutDir: false,
    copyPublicDir: false,
    manifest: ".vite/editor.json",
    license: { fileName: "assets/dashboard-editor-licenses.md" },
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      input: editorScript,
      // Puck loads these for rich text alone, which no section has.
      external: /^@tiptap\//,
      output: {
        entryFileNames: "assets/dashboard-editor-[hash].js",
        chunkFileNames: "assets/dashboard-editor-[name]-[hash].js",
      },
    },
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
  plugins: [tailwindcss(), browserManifest, serverOnly, lighterLibraries],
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
      define: { __REACT_DEVTOOLS_GLOBAL_HOOK__: "undefined" },
      build: {
        outDir: "build/client",
        manifest: true,
        modulePreload: false,
        rolldownOptions: {
          input: [
            "src/browser/page.ts",
            "src/browser/exported-page.ts",
            "src/site/render/hydrate.tsx",
            dashboardScript,
            ...islands,
          ],
          preserveEntrySignatures: "allow-extension",
          optimization: { inlineConst: { mode: "all", pass: 3 } },
          output: { codeSplitting: { groups } },
        },
      },
    },
    editor,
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

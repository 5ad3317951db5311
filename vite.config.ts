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

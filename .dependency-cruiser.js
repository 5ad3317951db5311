// Who may import whom. The rules name kinds of folders, so a new folder is guarded from its first day.

const modules = "^src/server/modules/";
const publicFile = `${modules}[^/]+/index\\.ts$`;
const serverRoot = "^src/server/[^/]+$";

/**
 * @param {string} name
 * @param {string} path
 * @param {string} folders All that those files may import of our own code.
 * @returns {import("dependency-cruiser").IForbiddenRuleType}
 */
function layer(name, path, folders) {
  return { name, from: { path }, to: { path: "^src/", pathNot: `^src/(${folders})/` } };
}

/** @type {import("dependency-cruiser").IForbiddenRuleType[]} */
const rules = [
  // Each folder uses only those below it, so they form no cycle. Two kinds of file reach up to
  // assemble: the browser's entries, and the server's app.ts.
  layer("domain-layer", "^src/domain/", "domain"),
  layer("ui-layer", "^src/ui/", "ui|domain"),
  layer("browser-layer", "^src/browser/[^/]+/", "browser|ui|domain"),
  layer("browser-entry-layer", "^src/browser/[^/]+$", "site|browser|ui|domain"),
  layer("site-layer", "^src/site/", "site|browser|ui|domain"),
  layer("platform-layer", "^src/server/platform/", "server/platform|domain"),
  layer("server-layer", "^src/server/(?!app\\.ts$)", "server|domain"),
  layer("app-layer", "^src/server/app\\.ts$", "dashboard|server|domain"),
  layer("dashboard-layer", "^src/dashboard/", "dashboard|server|ui|domain"),
  layer("export-layer", "^src/static-export/", "static-export|server|site|domain"),
  { name: "nothing-uses-the-cli", from: { pathNot: "^src/cli/" }, to: { path: "^src/cli/" } },
  {
    name: "no-node-in-browsers",
    from: { path: "^src/(domain|ui|browser)/" },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "modules-meet-through-index",
    from: { path: `${modules}([^/]+)/` },
    to: { path: modules, pathNot: [`${modules}$1/`, publicFile] },
  },
  {
    name: "modules-are-used-through-index",
    from: { pathNot: modules },
    to: { path: modules, pathNot: publicFile },
  },
  {
    name: "only-assemblers-use-modules",
    from: { pathNot: [modules, serverRoot, "^src/(cli|dashboard|static-export)/"] },
    to: { path: modules },
  },
  {
    name: "modules-do-not-know-their-assembly",
    from: { path: modules },
    to: { path: serverRoot },
  },
  {
    name: "sections-stand-alone",
    comment: "What two sections share belongs in src/site/features or src/ui.",
    from: { path: "^src/site/sections/([^/]+)/" },
    to: { path: "^src/site/sections/[^/]+/", pathNot: "^src/site/sections/$1/" },
  },
  {
    name: "screens-stand-alone",
    comment: "What two screens share belongs in src/dashboard/shell.",
    from: { path: "^src/dashboard/([^/]+)/" },
    to: { path: "^src/dashboard/[^/]+/", pathNot: "^src/dashboard/($1|shell)/" },
  },
  {
    name: "no-file-cycles",
    comment: "Two types may name each other, but code that runs has an order.",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "no-cycles-between-modules",
    scope: "folder",
    from: { path: `${modules}[^/]+$` },
    to: { path: modules, circular: true },
  },
  { name: "imports-resolve", from: {}, to: { couldNotResolve: true, pathNot: "^virtual:" } },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    exclude: "\\.test\\.tsx?$",
    doNotFollow: "node_modules",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};

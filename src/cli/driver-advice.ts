const unbuilt = /Could not locate the bindings file|NODE_MODULE_VERSION|ERR_DLOPEN_FAILED/;

/** What to do if the error is that the SQLite driver is not compiled, or was for another Node. */
export function driverAdvice(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (!unbuilt.test(`${error.message} ${"code" in error ? error.code : ""}`)) return undefined;
  return `The SQLite driver is not built for Node ${process.version}. npm builds it only when it may run install scripts.
In the folder where you installed wolf-funnel, run:

  npm pkg set allowScripts.better-sqlite3=true --json
  npm rebuild better-sqlite3 --ignore-scripts=false

After a global install:

  npm rebuild --global better-sqlite3 --allow-scripts=better-sqlite3 --ignore-scripts=false`;
}

import manifest from "virtual:browser-manifest";
import type { PageContext } from "~/domain/site/page-context";
import { scriptAddress } from "~/ui/script-address";

export interface PageScripts {
  /** In the order in which they run. */
  entries: string[];
  /** What the entries import, named up front so that it all comes in one round trip. */
  imports: string[];
  /** The entry that holds React, which is by far the largest. */
  react?: string;
}

const reactEntry = "src/site/render/hydrate.tsx";

function withImports(source: string): string[] {
  return [source, ...(manifest?.[source]?.imports ?? []).flatMap(withImports)];
}

/** A page without islands gets no React. */
export function scriptsFor({ page, exported }: PageContext, islands: string[]): PageScripts {
  // The 404 answers at any address, under which nothing can be counted.
  // The address of a mail's page holds its token, which no pixel may see.
  if (page.role === "not-found" || page.role === "mail") return { entries: [], imports: [] };
  const entries = [
    ...(exported ? ["src/browser/exported-page.ts"] : []),
    "src/browser/page.ts",
    ...(islands.length > 0 ? [reactEntry] : []),
  ];
  const needed = new Set([...entries, ...islands].flatMap(withImports));
  return {
    entries: entries.map(scriptAddress),
    imports: [...needed].filter((source) => !entries.includes(source)).map(scriptAddress),
    react: islands.length > 0 ? scriptAddress(reactEntry) : undefined,
  };
}

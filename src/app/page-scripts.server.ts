import manifest from "virtual:browser-manifest";
import type { Template } from "~/domain/site/routes";

export interface PageScripts {
  /** In the order in which they run. */
  entries: string[];
  /** What the entries import, named up front so that it all comes in one round trip. */
  imports: string[];
  usesReact: boolean;
}

function importsOf(source: string): string[] {
  return (manifest[source]?.imports ?? []).flatMap((chunk) => [chunk, ...importsOf(chunk)]);
}

/** A template without a file in `browser` has nothing interactive, and gets no React. */
export function scriptsFor(template: Template, isExported: boolean): PageScripts {
  const own = `src/app/browser/${template}.ts`;
  const usesReact = own in manifest;
  const first = isExported ? ["src/app/entry.export.ts"] : [];
  // The 404 answers at any address, under which nothing can be counted.
  const sources =
    template === "not-found"
      ? []
      : [...first, "src/app/entry.client.ts", ...(usesReact ? [own] : [])];
  const address = (source: string): string => `/${manifest[source]?.file}`;
  return {
    usesReact,
    entries: sources.map(address),
    imports: [...new Set(sources.flatMap(importsOf))].map(address),
  };
}

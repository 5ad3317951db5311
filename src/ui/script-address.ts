import manifest from "virtual:browser-manifest";

/** The address of a browser module. The dev server has no manifest, and serves the source itself. */
export function scriptAddress(source: string): string {
  const file = manifest ? manifest[source]?.file : source;
  if (!file) throw new Error(`The browser's build has no file of its own for ${source}.`);
  return `/${file}`;
}

import manifest from "virtual:browser-manifest";

/** The address of a browser module. The dev server has no manifest, and serves the source itself. */
export function scriptAddress(source: string): string {
  return `/${manifest?.[source]?.file ?? source}`;
}

import { pathToFileURL } from "node:url";
import { settingsFrom } from "~/domain/settings/schema";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";

const built = await import(/* @vite-ignore */ pathToFileURL("build/server/resolve-site.js").href);

/** From the build: only Vite can gather the sections from their folders. */
export const builtSiteWith = (settings: object): Site => built.resolveSite(settingsFrom(settings));

export const builtSite: Site = builtSiteWith({});

/** The first page of each design, whichever campaign or language fills it. */
export function oneOfEachDesign(pages: readonly Page[]): Page[] {
  const design = (page: Page) => JSON.stringify(page.sections);
  return pages.filter((page) => page === pages.find((other) => design(other) === design(page)));
}

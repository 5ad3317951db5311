import { pathToFileURL } from "node:url";
import { settingsFrom } from "~/domain/settings/schema";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";

const built = await import(/* @vite-ignore */ pathToFileURL("build/server/resolve-site.js").href);

/** The default site, from the build: only Vite can gather its sections from their folders. */
export const builtSite: Site = built.resolveSite(settingsFrom({}));

/** The first page of each design, whichever campaign or language fills it. */
export function oneOfEachDesign(pages: readonly Page[]): Page[] {
  const design = (page: Page) => JSON.stringify(page.sections);
  return pages.filter((page) => page === pages.find((other) => design(other) === design(page)));
}

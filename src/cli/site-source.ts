import type { Renderers } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import { loadSettings, type SiteSource } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { resolveSite } from "~/site/resolve-site";
import { builtInTexts } from "~/site/texts";

export const siteSource: SiteSource = { texts: builtInTexts, resolveSite };

/** The site under the settings file as it is now. */
export function loadSite(environment: Environment): Site {
  return resolveSite(loadSettings(environment, siteSource));
}

/** Loaded on demand, so that commands which show no page never load React. */
export function loadRenderers(): Promise<Renderers> {
  return import("~/site/render/render-page");
}

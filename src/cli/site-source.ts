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

import type { Renderers } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import { loadPublished } from "~/server/modules/content";
import {
  type ComposedSite,
  composeSite,
  describeLeftOut,
  loadSettingsFile,
  type SiteSource,
} from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { resolveSite } from "~/site/resolve-site";
import { builtInTexts } from "~/site/texts";

export const siteSource: SiteSource = { texts: builtInTexts, resolveSite };

/** The site from the settings file as it is now, over what is published. */
export async function loadComposedSite(environment: Environment): Promise<ComposedSite> {
  const file = loadSettingsFile(environment, siteSource);
  const published = await loadPublished(environment);
  const composed = composeSite({ file, published }, siteSource, environment.variables);
  for (const mistake of composed.leftOut) console.error(`Left out: ${describeLeftOut(mistake)}`);
  return composed;
}

export async function loadSite(environment: Environment): Promise<Site> {
  return (await loadComposedSite(environment)).site;
}

/** Loaded on demand, so that commands which show no page never load React. */
export function loadRenderers(): Promise<Renderers> {
  return import("~/site/render/render-page");
}

import { leavesOf } from "~/domain/content/trees";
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
import { OperatorError } from "~/server/platform/operator-error";
import { resolveSite } from "~/site/resolve-site";
import { builtInTexts } from "~/site/texts";

export const siteSource: SiteSource = { texts: builtInTexts, resolveSite };

/** The site from the settings file as it is now, over what is published. */
export async function loadComposedSite(
  environment: Environment,
  { mayUseFileAlone = false } = {},
): Promise<ComposedSite> {
  const file = loadSettingsFile(environment, siteSource);
  const published = await loadPublished(environment).catch((error: unknown) => {
    const hasValues = leavesOf(file.values).length > 0;
    if (!(error instanceof OperatorError && mayUseFileAlone && hasValues)) throw error;
    console.error(
      `Warning: this uses ${file.path} alone, without anything published in the dashboard. ${error.message}`,
    );
    return {};
  });
  const composed = composeSite({ file, published }, siteSource, environment.variables);
  for (const mistake of composed.leftOut) console.error(`Left out: ${describeLeftOut(mistake)}`);
  return composed;
}

/** A site that is written in the file can be checked and exported where its database is out of reach. */
export async function loadSite(environment: Environment): Promise<Site> {
  return (await loadComposedSite(environment, { mayUseFileAlone: true })).site;
}

/** Loaded on demand, so that commands which show no page never load React. */
export function loadRenderers(): Promise<Renderers> {
  return import("~/site/render/render-page");
}

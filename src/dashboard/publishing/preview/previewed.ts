import { countIn, documentIn } from "~/dashboard/publishing/addresses";
import { addressOf } from "~/dashboard/shell/address";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { experimentNameIn } from "~/domain/content/experiment-documents";
import { isPageDocumentId, pathIn } from "~/domain/content/page-documents";
import type { Experiment } from "~/domain/experiments/experiment";
import { withMatchedAd } from "~/domain/site/matched-ad";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import type { ContentDocument } from "~/server/modules/content";

/** The page that a preview's address asks for, in a draft or in an earlier revision. */
export interface Previewed {
  document: ContentDocument;
  revision?: number;
  site: Site;
  path: string;
  page?: Page;
  /** The test that the document holds, and the name of the variant that is asked for. */
  test?: Experiment;
  variant?: string;
  hasMistakes: boolean;
  /** The site is in preview mode, and can also be shown as live mode would. */
  mayShowLive: boolean;
}

export async function readPreviewed(request: DashboardRequest): Promise<Previewed | undefined> {
  const { content } = request.services;
  const [id, revision] = [documentIn(request), countIn(request.query("revision"))];
  if (!id) return undefined;
  const document = await content.read(id);
  if (revision !== undefined && revision > document.revision) return undefined;
  const body = revision === undefined ? document.draft : await content.readRestored(id, revision);
  const { site, mistakes } = await content.draftSite(id, body ?? {});
  const name = experimentNameIn(id);
  const test = site.experiments.find((each) => each.name === name);
  const variant = name && (request.query("variant") ?? test?.variants[0]?.name ?? "a");
  const ownPath = isPageDocumentId(id) ? pathIn(id, body) : (test?.path ?? "/");
  const asked = request.query("page") ?? ownPath;
  const path = site.presentPath(asked);
  const page =
    variant && path === ownPath
      ? test?.variants.find((each) => each.name === variant)?.page
      : site.findAny(path);
  const ad = page?.ads?.[countIn(request.query("ad")) ?? -1];
  const settings = { ...site.settings, mode: "live" as const };
  return {
    document,
    revision,
    site: request.query("mode") === "live" ? { ...site, settings } : site,
    path,
    page: page && ad ? withMatchedAd(page, addressOf(path, ad.when)) : page,
    test,
    variant,
    hasMistakes: mistakes.length > 0,
    mayShowLive: site.settings.mode !== "live",
  };
}

import type { PixelIds } from "~/domain/ads/ad-platforms";
import { nextDeadline } from "~/domain/catalogue/offers";
import type { Page } from "~/domain/site/page";
import type { MonthlyCounts, PageContext } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import {
  type PreparedReply,
  prepareReply,
  type Reply,
} from "~/server/platform/http/prepared-reply";
import type { RenderPage } from "./render-page";

export interface Pages {
  /** The page at exactly this path, unless it is switched off. */
  find(path: string): Page | undefined;
  /** The page as everyone sees it, rendered and compressed once. */
  cached(page: Page): Promise<PreparedReply>;
  /** The page as one visitor sees it, such as the response to their post. */
  personal(page: Page, extras: Partial<PageContext>): Promise<Reply>;
}

interface PageSources {
  render: RenderPage;
  site: () => Site;
  counts: () => MonthlyCounts;
  origin: () => string;
  pixelIds: PixelIds;
}

/** The rendered pages, which hold until the site or the counts change or a deadline passes. */
interface PageCache {
  site: Site;
  counts: MonthlyCounts;
  expiresAt: number;
  responses: Map<string, Promise<PreparedReply>>;
}

function emptyCache(site: Site, counts: MonthlyCounts): PageCache {
  return { site, counts, expiresAt: nextDeadline(site.settings, Date.now()), responses: new Map() };
}

export function createPages({ render, site, counts, origin, pixelIds }: PageSources): Pages {
  let cache = emptyCache(site(), counts());

  function renderNow(page: Page, extras?: Partial<PageContext>): Promise<Reply> {
    const now = Date.now();
    return render({
      page,
      site: site(),
      counts: counts(),
      origin: origin(),
      pixelIds,
      now,
      ...extras,
    });
  }

  function cached(page: Page): Promise<PreparedReply> {
    if (cache.site !== site() || cache.counts !== counts() || Date.now() >= cache.expiresAt) {
      cache = emptyCache(site(), counts());
    }
    const { responses } = cache;
    const key = page.language + page.path;
    const known = responses.get(key);
    if (known) return known;

    const response = renderNow(page).then(prepareReply);
    const forget = (): boolean => responses.delete(key);
    responses.set(key, response);
    response.then(({ status }) => status >= 500 && forget(), forget);
    return response;
  }

  return { find: (path) => site().find(path), cached, personal: renderNow };
}

import type { PixelIds } from "~/domain/ads/ad-platforms";
import type { Shop } from "~/domain/catalogue/offers";
import { nextDeadline } from "~/domain/catalogue/offers";
import type { Page } from "~/domain/site/page";
import type { MonthlyCounts, PageContext } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import { nextTradeChange } from "~/domain/trades/trades";
import {
  type HttpResponse,
  type PreparedResponse,
  prepareResponse,
} from "~/server/platform/http/prepared-response";
import type { RenderPage } from "./render-page";

export interface Pages {
  /** What the pages sell from at this moment. The checkout asks too, so that both agree. */
  shop(): Shop;
  /** The page or variant as everyone sees it, or everyone who was promised the trial. It is rendered once. */
  cached(page: Page, promisedTrial?: boolean): Promise<PreparedResponse>;
  /** The page as one visitor sees it, such as the response to their post. */
  personal(page: Page, extras: Partial<PageContext>): Promise<HttpResponse>;
}

interface PageSources {
  render: RenderPage;
  site: () => Site;
  counts: () => MonthlyCounts;
  origin: () => string;
  pixelIds: PixelIds;
}

/** The rendered pages, which hold until the site or the counts change, a deadline passes or a trade ages. */
interface PageCache {
  site: Site;
  counts: MonthlyCounts;
  expiresAt: number;
  responses: Map<string, Promise<PreparedResponse>>;
}

/** Pages times variants times ads could fill the memory. One that has had to make room is rendered again. */
const maxCached = 750;

function emptyCache(site: Site, counts: MonthlyCounts): PageCache {
  const [{ settings }, now] = [site, Date.now()];
  const expiresAt = Math.min(nextDeadline(settings, now), nextTradeChange(settings, now));
  return { site, counts, expiresAt, responses: new Map() };
}

export function createPages({ render, site, counts, origin, pixelIds }: PageSources): Pages {
  let cache = emptyCache(site(), counts());

  function renderNow(page: Page, extras?: Partial<PageContext>): Promise<HttpResponse> {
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

  function cached(page: Page, promisedTrial: boolean = false): Promise<PreparedResponse> {
    if (cache.site !== site() || cache.counts !== counts() || Date.now() >= cache.expiresAt) {
      cache = emptyCache(site(), counts());
    }
    const { responses } = cache;
    const key = `${page.language} ${page.path} ${page.variant?.name} ${page.matchedAd} ${promisedTrial}`;
    const known = responses.get(key);
    if (known) return known;

    const response = renderNow(page, { promisedTrial }).then(prepareResponse);
    const forget = (): boolean => responses.delete(key);
    const [oldest] = responses.keys();
    if (oldest && responses.size >= maxCached) responses.delete(oldest);
    responses.set(key, response);
    response.then(({ status }) => status >= 500 && forget(), forget);
    return response;
  }

  const shop = (): Shop => ({
    settings: site().settings,
    now: Date.now(),
    purchases: counts().purchases,
  });
  return { shop, cached, personal: renderNow };
}

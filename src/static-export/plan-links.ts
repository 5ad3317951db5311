import { html, raw } from "hono/html";
import { directCheckout, standInPath } from "~/domain/catalogue/direct-checkout";
import { type Plan, plansOf } from "~/domain/catalogue/market-plans";
import { isBuiltInPlan } from "~/domain/catalogue/plans";
import type { Site } from "~/domain/site/site";
import { languages, type Market } from "~/domain/text/language";

/** The operator's own plans, whose link may be handed out although no page leads to it. */
export function ownPlans({ settings }: Site): (Plan & { market: Market })[] {
  return languages
    .filter((market) => settings.markets[market].enabled)
    .flatMap((market) => plansOf(settings, market).map((plan) => ({ ...plan, market })))
    .filter(({ id, enabled }) => enabled && !isBuiltInPlan(id));
}

/** What stands in for `/go/:plan` on a file host. The visitor's clock tells whether a deadline has passed. */
export function planLinks(site: Site, now: number): [path: string, html: string][] {
  return ownPlans(site).flatMap(({ id, market, endsAt = now }): [string, string][] => {
    const path = standInPath(id, market);
    const linkAt = (moment: number): string =>
      directCheckout({ site, now: moment }, id, market, {});
    const [before, after] = [linkAt(now), linkAt(Math.max(now, endsAt))];
    if (before === path) return [];
    const quoted = (link: string): string => JSON.stringify(link).replaceAll("<", "\\u003c");
    const script = `location.replace(Date.now() < ${endsAt} ? ${quoted(before)} : ${quoted(after)})`;
    const page = html`<!DOCTYPE html><html lang="${market}"><head><meta charset="utf-8"><title>${site.settings.brand.name}</title><meta name="robots" content="noindex"><script>${raw(script)}</script><noscript><meta http-equiv="refresh" content="0; url=${before}"></noscript></head></html>`;
    return [[path, String(page)]];
  });
}

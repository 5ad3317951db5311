import type { Settings } from "~/domain/settings/schema";
import type { Site } from "./site";

/** Lists the indexable pages: none that is gated, made for a campaign, or thanks a buyer. */
export function sitemap(site: Site, origin: string): string {
  const entries = site.pages
    .filter((page) => page.indexable)
    .map((page) => `<url><loc>${origin}${page.path}</loc></url>`);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    "</urlset>\n",
  ].join("\n");
}

/**
 * Unlisted pages stay open to crawlers and say `noindex` themselves. Naming them here would give
 * their addresses away, and would stop the ad platforms from reviewing and previewing them.
 */
export function robotsFile(settings: Settings, origin: string): string {
  const listing = settings.mode === "live" ? `\nSitemap: ${origin}/sitemap.xml\n` : "";
  return `User-agent: *\nDisallow: /go/\nDisallow: /api/\n${listing}`;
}

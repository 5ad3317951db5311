import type { Settings } from "~/domain/settings/schema";
import { activeRows } from "./page-switches";

/** Lists the indexable pages: none that is gated, made for a campaign, or thanks a buyer. */
export function sitemap(settings: Settings, origin: string): string {
  const entries = activeRows(settings)
    .filter((row) => row.indexable)
    .map((row) => `<url><loc>${origin}${row.path}</loc></url>`);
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

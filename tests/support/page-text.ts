import { settingsFrom } from "~/domain/settings/schema";
import { renderPage } from "~/site/render/render-page";
import { resolveSite } from "~/site/resolve-site";

/** A page's body under these settings, rendered from source. Mock `virtual:browser-manifest` first. */
export function pageHtml(written: object, path: string, extras: object = {}) {
  const site = resolveSite(settingsFrom(written));
  const context = { site, origin: "https://www.wolf.test", now: Date.now(), pixelIds: {} };
  const visit = { counts: { entries: 0 }, access: { status: "admitted" } };
  const html = renderPage({ ...context, ...visit, page: site.find(path), ...extras });
  return html.slice(html.indexOf("<body"));
}

/** The words in some markup, with plain single spaces. */
export function textIn(html: string) {
  return html
    .replace(/<script.*?<\/script>|<[^>]*>/gs, " ")
    .replace(/\s+/g, " ")
    .trim();
}

export const pageText = (...page: Parameters<typeof pageHtml>) => textIn(pageHtml(...page));

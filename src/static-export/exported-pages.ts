import { directCheckout, standInPath } from "~/domain/catalogue/direct-checkout";
import { currentOffer, nextDeadline } from "~/domain/catalogue/offers";
import type { Images } from "~/domain/settings/images";
import type { Settings } from "~/domain/settings/schema";
import type { ExportPlan, PublicWebhook } from "~/domain/site/export-plan";
import type { PageContext, Renderers } from "~/domain/site/page-context";
import { activeRows } from "~/domain/site/page-switches";
import { checkoutPreviewRow, marketOf, notFoundRow, type PageRow } from "~/domain/site/routes";
import { exportedPolicy } from "~/server/modules/pages/content-security-policy";

export interface PageSources extends Pick<PageContext, "site" | "origin" | "now" | "pixelIds"> {
  settings: Settings;
  webhooks: PublicWebhook[];
  access: ExportPlan["access"];
  images: Images;
}

/** A preview has no deadlines. */
function deadlinesAfter(now: number, settings: Settings): number[] {
  const next = settings.mode === "live" ? nextDeadline(settings, now) : Infinity;
  return next === Infinity ? [] : [next, ...deadlinesAfter(next, settings)];
}

function checkoutsOf(row: PageRow, settings: Settings, moments: number[]): ExportPlan["checkouts"] {
  const checkouts: ExportPlan["checkouts"] = {};
  for (const now of moments) {
    for (const plan of row.sells ?? []) {
      if (currentOffer(settings, marketOf(row), plan, now).closed) continue;
      for (const paypal of [false, true]) {
        const options = { affiliate: row.affiliate, paypal };
        checkouts[directCheckout({ settings, now }, plan, marketOf(row), options)] = plan;
      }
    }
  }
  return checkouts;
}

function render(row: PageRow, sources: PageSources, { renderPage }: Renderers): string {
  const { webhooks, access, images, ...context } = sources;
  const { settings, now, pixelIds } = context;
  const deadlines = deadlinesAfter(now, settings);
  const plan: ExportPlan = {
    page: row.path,
    webhooks: webhooks.map(({ url, flows }) => ({ url, flows })),
    checkouts: checkoutsOf(row, settings, [now, ...deadlines]),
    checkout: { ...settings.checkout, affiliateTag: undefined },
    access: row.template === "signals" ? access : undefined,
  };
  const exported = { plan, deadlines, images };
  const html = renderPage({ ...context, page: row, counts: { entries: 0 }, exported });
  const addresses = webhooks.map(({ url }) => url);
  const policy = exportedPolicy(html, settings, pixelIds, addresses).replaceAll('"', "&quot;");
  // A policy in a meta tag covers only what follows it.
  return html.replace(
    /<meta charSet[^>]*>/i,
    (charset) => `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`,
  );
}

function standIns({ settings, now }: PageSources): Map<string, PageRow> {
  const rows = new Map<string, PageRow>();
  for (const row of activeRows(settings)) {
    for (const plan of row.sells ?? []) {
      const path = standInPath(plan, marketOf(row));
      const isNeeded = directCheckout({ settings, now }, plan, marketOf(row), {}) === path;
      if (isNeeded) rows.set(path, checkoutPreviewRow(plan, marketOf(row)));
    }
  }
  return rows;
}

/** The HTML by file name. Some hosts look for `capture.html`, others for `capture/index.html`. */
export function exportedPages(sources: PageSources, renderers: Renderers): Map<string, string> {
  const rows = activeRows(sources.settings);
  const files = new Map<string, string>();
  const byPath = new Map([...rows.map((row) => [row.path, row] as const), ...standIns(sources)]);
  for (const [path, row] of byPath) {
    const html = render(row, sources, renderers);
    const name = path.slice(1);
    for (const file of name ? [`${name}.html`, `${name}/index.html`] : ["index.html"]) {
      files.set(file, html);
    }
  }
  for (const language of new Set(["nl" as const, ...rows.map((row) => row.language)])) {
    const file = language === "nl" ? "404.html" : `${language}/404.html`;
    files.set(file, render(notFoundRow(language), sources, renderers));
  }
  return files;
}

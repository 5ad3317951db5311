import { readFileSync } from "node:fs";
import type { Renderers } from "~/domain/site/page-context";
import { accessCodeHash } from "~/domain/site/sha256";
import type { Site } from "~/domain/site/site";
import { robotsFile, sitemap } from "~/domain/site/sitemap";
import { assertServable } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { listAssets } from "~/server/platform/http/assets";
import { OperatorError } from "~/server/platform/operator-error";
import { packagePath } from "~/server/platform/package-path";
import { randomCode } from "~/server/platform/random-code";
import { describeControls, withControls } from "./controls";
import { exportedPages } from "./exported-pages";
import { exportedImages, exportedPictures } from "./exported-pictures";
import { describeLostLeads, type NamedWebhook, publicWebhooks } from "./public-webhooks";
import { type Files, writeFolder } from "./write-folder";

export interface ExportResult {
  pages: number;
  warnings: string[];
  /** The code that was generated because the environment names none. */
  newAccessCode?: string;
}

function warningsFor({ settings, pages }: Site, webhooks: NamedWebhook[]): string[] {
  const names = webhooks.map(({ name }) => name).join(", ");
  const withAds = pages.flatMap(({ path, ads }) => (ads?.length ? path : [])).join(", ");
  return [
    withAds &&
      `Only the server matches headlines to ads. These pages show their own to everyone: ${withAds}.`,
    names &&
      `The addresses of these webhooks are now public, and anyone can post to them: ${names}. The browser cannot see them refuse a lead, so send a test lead once the site is up.`,
    pages.some(({ form }) => form?.fields?.some(({ type }) => type === "phone")) &&
      "Only the server checks phone numbers. Here they arrive as typed, named in meta.unchecked_fields.",
    pages.some(({ gated }) => gated) &&
      "The access code of /marketing is no security here: the offer is in the page's source.",
    pages.some(({ role }) => role === "challenge") &&
      "The challenge promises a draw and extra entries for friends. Your automation has to keep both.",
    !settings.publicUrl &&
      'Without "publicUrl", the sitemap and link previews lack the address of the site.',
  ].filter((warning): warning is string => Boolean(warning));
}

/** Writes the whole funnel as plain files. */
export async function exportSite(
  folder: string,
  served: Site,
  environment: Environment,
  renderers: Renderers,
): Promise<ExportResult> {
  const site = withControls(served);
  const { settings } = site;
  assertServable(site, environment);
  const webhooks = publicWebhooks(site, environment);
  const lostLeads = describeLostLeads(site, webhooks);
  if (lostLeads && settings.mode === "live") throw new OperatorError(lostLeads);

  const origin = settings.publicUrl ?? "";
  const files: Files = new Map([
    ["robots.txt", robotsFile(settings, origin)],
    ["sitemap.xml", sitemap(site, origin)],
  ]);
  for (const [path, file] of await listAssets(packagePath("build/client"))) {
    // An export has no dashboard, so it needs no script for one.
    if (!path.startsWith("/assets/dashboard-")) files.set(path.slice(1), readFileSync(file));
  }
  const { files: imageFiles, addresses: images } = await exportedImages(settings.images);

  const code = environment.accessCode ?? randomCode(3);
  // The salt is the same at every export, so that those who were let in stay in.
  const salt = settings.brand.name;
  const access = { salt, hash: accessCodeHash(code, salt) };
  const { pixelIds } = environment;
  const sources = { site, origin, now: Date.now(), pixelIds, webhooks, access, images };
  const pages = exportedPages(sources, renderers);
  const pictures = await exportedPictures(pages.values(), settings, environment);
  writeFolder(folder, new Map([...files, ...imageFiles, ...pictures, ...pages]), environment);

  return {
    pages: site.pages.length,
    warnings: [
      ...describeControls(served),
      ...warningsFor(site, webhooks),
      ...(lostLeads ? [lostLeads] : []),
    ],
    newAccessCode:
      site.pages.some(({ gated }) => gated) && !environment.accessCode ? code : undefined,
  };
}

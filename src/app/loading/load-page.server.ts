import type { Head } from "~/app/document-head";
import type { PageMeta } from "~/content/types/site";
import { trackingPlan } from "~/domain/ads/tracking-plan";
import { imageAddresses } from "~/domain/settings/images";
import type { PageContext } from "~/domain/site/page-context";
import { findRow, landingTemplates } from "~/domain/site/routes";
import { languages } from "~/domain/text/language";
import { consentAnchor } from "~/domain/visits/consent";
import type { Site } from "~/ui/site-context";
import { loadConsent } from "./consent.server";
import { describeExport } from "./exported.server";
import { PageSource } from "./page-source.server";
import { siteCopy } from "./site-copy.server";

export interface PageData<Props = unknown> {
  site: Site;
  head: Head;
  props: Props;
}

/** Every loader goes through here: it adds what all pages share to the template's own props. */
export function loadPage<Props extends { copy: { meta: PageMeta } }>(
  context: PageContext,
  build: (page: PageSource) => Props,
): PageData<Props> {
  const page = new PageSource(context);
  const props = build(page);
  const site = describeSite(page);
  return { site, head: describeHead(page, site, props.copy.meta), props };
}

function describeSite(page: PageSource): Site {
  const { row, settings } = page;
  const { vat: _, ...copy } = page.copy("site", siteCopy);
  const consent = loadConsent(page);
  // The 404 has no scripts, so its footer leads to the banner of another page.
  const bannerPage = row.template === "not-found" ? (page.linkTo(["privacy"]) ?? "/") : "";
  const isTranslated = row.indexable && !landingTemplates.includes(row.template);
  const counterpart = isTranslated ? [row.template] : landingTemplates;
  return {
    path: row.path,
    language: page.language,
    live: page.live,
    product: settings.brand.name,
    images: page.context.exported?.images ?? imageAddresses(settings.images),
    exported: describeExport(page),
    copy,
    consent,
    links: {
      consent: consent && `${bannerPage}#${consentAnchor}`,
      home: page.linkTo(landingTemplates),
      privacy: page.linkTo(["privacy"]),
      support: page.linkTo(["support"]),
      terms: page.linkTo(["terms"]),
      companyPage: page.linkTo(["company"]),
    },
    translations: languages.flatMap((language) => {
      const href = page.linkTo(counterpart, language);
      return href ? [{ language, href }] : [];
    }),
    sources: page.footnotes.sources,
  };
}

function describeHead(page: PageSource, site: Site, meta: PageMeta): Head {
  const {
    row,
    context: { origin },
  } = page;
  const hasAddress = findRow(row.path) !== undefined;
  return {
    title: meta.title,
    description: meta.description,
    canonical: hasAddress ? origin + row.path : undefined,
    image: origin + (site.images.share ?? `/share/${page.language}.png`),
    indexable: page.live && row.indexable === true,
    tracking: site.consent && trackingPlan(page.settings, page.context.pixelIds),
    alternates: row.indexable
      ? site.translations.map(({ language, href }) => ({ language, href: origin + href }))
      : [],
  };
}

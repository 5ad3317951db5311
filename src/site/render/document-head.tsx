import type { ReactNode } from "react";
import { needsConsent, trackingPlan } from "~/domain/ads/tracking-plan";
import { brandPreviewAddress } from "~/domain/brand/brand-files";
import { offersState } from "~/domain/catalogue/offers";
import { linkPreviewAddress } from "~/domain/pictures/picture";
import type { PageIdentity } from "~/domain/site/page";
import { locales } from "~/domain/text/language";
import { siteHosts } from "~/domain/visits/hosts";
import type { PageMeta } from "~/site/define-section";
import type { PageSource, Translation } from "~/site/page-source";
import { HeadBasics } from "~/ui/head-basics";
import type { PageInfo } from "~/ui/page-info";

interface DocumentHeadProps {
  page: PageSource;
  meta: PageMeta;
  info: PageInfo;
}

/** The page's translations that search engines may list. A copy is nobody's translation. */
function alternates(page: PageSource): Translation[] {
  const { site, page: own } = page.context;
  const listed = page.translations().filter(({ href }) => site.find(href)?.indexable);
  return listed.some(({ href }) => href === own.path) ? listed : [];
}

export function DocumentHead({ page, meta, info }: DocumentHeadProps): ReactNode {
  const { origin, site, pixelIds, exported, outcome, access } = page.context;
  const { path, language, role, events, affiliate, indexable, sharePicture } = page.context.page;
  const { colors } = page.settings.brand;
  const hosts = siteHosts(page.settings);
  const identity: PageIdentity = { path, language, role, events, affiliate, hosts };
  // An export watches the clock instead, and reloading the reply to a post would send it again.
  const watchesOffers =
    page.live && page.quotesOffers && !exported && !outcome && access?.status !== "granted";
  const tracking = trackingPlan(page.settings, pixelIds);
  // The 404 and the checkout's stand-in have no address of their own.
  const canonical = site.findAny(path) && origin + path;
  const shareImage = sharePicture ? linkPreviewAddress(sharePicture) : info.images.share?.src;
  return (
    <>
      <HeadBasics colors={colors} icon={info.images.icon?.src} />
      <title>{meta.title}</title>
      <meta name="description" content={meta.description} />
      {!(page.live && indexable) && <meta name="robots" content="noindex" />}
      {canonical && <link rel="canonical" href={canonical} />}
      {alternates(page).map(({ language, href }) => (
        <link key={language} rel="alternate" hrefLang={language} href={origin + href} />
      ))}
      <meta name="page" content={JSON.stringify(identity)} />
      {watchesOffers && (
        <meta name="offers" content={JSON.stringify(offersState(page.shop, page.market))} />
      )}
      {needsConsent(tracking) && <meta name="tracking" content={JSON.stringify(tracking)} />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={info.product} />
      <meta property="og:locale" content={locales[language].replace("-", "_")} />
      <meta property="og:title" content={meta.title} />
      <meta property="og:description" content={meta.description} />
      {canonical && <meta property="og:url" content={canonical} />}
      <meta
        property="og:image"
        content={origin + (shareImage ?? brandPreviewAddress(colors, language))}
      />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

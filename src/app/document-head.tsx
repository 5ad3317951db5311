import type { ReactNode } from "react";
import type { TrackingPlan } from "~/domain/ads/tracking-plan";
import { locales } from "~/domain/text/language";
import type { Site } from "~/ui/site-context";

export interface Head {
  title: string;
  description: string;
  /** Absent on pages that have no address of their own, such as the 404. */
  canonical?: string;
  image: string;
  indexable: boolean;
  tracking?: TrackingPlan;
  alternates: { language: string; href: string }[];
}

export function HeadBasics({ icon = "/favicon.svg" }: { icon?: string }): ReactNode {
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="theme-color" content="#0b1526" />
      <link rel="icon" href={icon} />
    </>
  );
}

export function DocumentHead({ head, site }: { head: Head; site: Site }): ReactNode {
  return (
    <>
      <HeadBasics icon={site.images.icon} />
      <title>{head.title}</title>
      <meta name="description" content={head.description} />
      {!head.indexable && <meta name="robots" content="noindex" />}
      {head.canonical && <link rel="canonical" href={head.canonical} />}
      {head.alternates.map(({ language, href }) => (
        <link key={language} rel="alternate" hrefLang={language} href={href} />
      ))}
      {head.tracking && <meta name="tracking" content={JSON.stringify(head.tracking)} />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={site.product} />
      <meta property="og:locale" content={locales[site.language].replace("-", "_")} />
      <meta property="og:title" content={head.title} />
      <meta property="og:description" content={head.description} />
      {head.canonical && <meta property="og:url" content={head.canonical} />}
      <meta property="og:image" content={head.image} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

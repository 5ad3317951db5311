import { type Context, createContext, use } from "react";
import type { ConsentCopy } from "~/content/types/consent";
import type { SiteCopy } from "~/content/types/site";
import type { PlanId } from "~/domain/catalogue/plans";
import type { Images } from "~/domain/settings/images";
import type { Language } from "~/domain/text/language";

/** What every page knows: the only part of the settings that all browsers receive. */
export interface Site {
  path: string;
  language: Language;
  live: boolean;
  product: string;
  /** The addresses of the operator's own images. */
  images: Images;
  copy: Omit<SiteCopy, "vat">;
  /** Absent where nothing needs consent. */
  consent?: ConsentCopy;
  /** Present only in the static export, whose links lead straight to the checkout. */
  exported?: { needsScripts: string; checkouts: Partial<Record<PlanId, string>> };
  /** A page that is switched off has no link. */
  links: {
    home?: string;
    privacy?: string;
    support?: string;
    terms?: string;
    companyPage?: string;
    consent?: string;
  };
  /** This page in each language, or else that language's landing page. */
  translations: { language: Language; href: string }[];
  /** The sources that this page cites, in the order of their footnote numbers. */
  sources: string[];
}

export const SiteContext: Context<Site | null> = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error("useSite needs a SiteContext above it");
  return site;
}

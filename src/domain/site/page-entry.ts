import type { FormField } from "~/domain/leads/form-field";
import type { SectionData } from "./page";

export const campaignTags = [
  "utm_source",
  "utm_medium",
  "utm_campaign",
  "utm_content",
  "utm_term",
] as const;

export type CampaignTag = (typeof campaignTags)[number];

/** What a page shows to visitors whose link has all of these tags. */
export interface AdMatch {
  when: Partial<Record<CampaignTag, string>>;
  headline?: string;
  picture?: string;
}

/** An entry under `pages`: a new page, or what differs on a built-in one. */
export interface PageEntry {
  /** The page that a new one starts from. */
  from?: string;
  /** Earlier addresses, which redirect here. */
  formerly?: readonly string[];
  headline?: string;
  /** The picture beside the headline. */
  picture?: string;
  /** These three also make the link preview. */
  title?: string;
  description?: string;
  sharePicture?: string;
  indexable?: boolean;
  /** The lead's source. */
  source?: string;
  /** Where the form leads: a page, or `/go/PLAN`. */
  next?: string;
  fields?: readonly FormField[];
  /** The first that matches applies. */
  ads?: readonly AdMatch[];
  /** In place of those of the page that it starts from. Each may have `texts` of its own. */
  sections?: readonly SectionData[];
}

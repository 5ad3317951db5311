import type { AdTags } from "./identity";

export const linkSources = ["facebook", "instagram", "tiktok", "x", "google"] as const;
export type LinkSource = (typeof linkSources)[number];

export interface AdLink {
  page: string;
  source: LinkSource;
  campaign: string;
  ad: string;
}

const metaMacros = {
  campaign: "{{campaign.name}}",
  ad: "{{ad.name}}",
  campaignId: "{{campaign.id}}",
  adId: "{{ad.id}}",
};

/** What a platform replaces with the names and ids in its ad manager, which its exports have too. */
const macros: Record<LinkSource, Partial<AdTags>> = {
  facebook: metaMacros,
  instagram: metaMacros,
  tiktok: {
    campaign: "__CAMPAIGN_NAME__",
    ad: "__CID_NAME__",
    campaignId: "__CAMPAIGN_ID__",
    adId: "__CID__",
  },
  google: { campaignId: "{campaignid}", adId: "{creative}" },
  x: {},
};

/** A platform only recognises its macros when they are not encoded, also those typed by hand. */
function encoded(name: string): string {
  return String(new URLSearchParams({ v: name.trim() }))
    .slice(2)
    .replaceAll("+", "%20")
    .replace(/(%7B)+[\w.]+(%7D)+/g, decodeURIComponent);
}

/** Null where the platform cannot fill in a campaign that was left empty. */
export function buildAdLink(origin: string, link: AdLink): string | null {
  const tag = (key: "campaign" | "ad"): string | undefined =>
    encoded(link[key]) || macros[link.source][key];
  const tags = {
    utm_source: link.source,
    utm_medium: link.source === "google" ? "cpc" : "paid_social",
    utm_campaign: tag("campaign"),
    utm_content: tag("ad"),
    utm_id: macros[link.source].campaignId,
    ad_id: macros[link.source].adId,
  };
  if (!tags.utm_campaign) return null;
  const query = Object.entries(tags).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  return `${origin}${link.page}?${query.join("&")}`;
}

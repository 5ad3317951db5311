export const linkSources = ["facebook", "instagram", "tiktok", "x", "google"] as const;
export type LinkSource = (typeof linkSources)[number];

export interface AdLink {
  page: string;
  source: LinkSource;
  campaign: string;
  ad: string;
}

const metaFields = { campaign: "{{campaign.name}}", ad: "{{ad.name}}" };

/** What a platform replaces with the names in its ad manager, which its exports have too. */
const ownNames: Partial<Record<LinkSource, { campaign: string; ad: string }>> = {
  facebook: metaFields,
  instagram: metaFields,
  tiktok: { campaign: "__CAMPAIGN_NAME__", ad: "__CID_NAME__" },
};

/** Null where the platform cannot fill in a campaign that was left empty. */
export function buildAdLink(origin: string, link: AdLink): string | null {
  // A platform only recognises its own fields when they are not encoded.
  const tag = (key: "campaign" | "ad"): string | undefined =>
    String(new URLSearchParams({ v: link[key].trim() }))
      .slice(2)
      .replaceAll("+", "%20") || ownNames[link.source]?.[key];
  const [campaign, ad] = [tag("campaign"), tag("ad")];
  if (!campaign) return null;
  const medium = link.source === "google" ? "cpc" : "paid_social";
  const tags = `utm_source=${link.source}&utm_medium=${medium}&utm_campaign=${campaign}`;
  return `${origin}${link.page}?${tags}${ad ? `&utm_content=${ad}` : ""}`;
}

import { type AdDirectory, type AdFilter, type AdTags, nameKey } from "./identity";
import type { Evidence, Mention } from "./name-claims";
import { type Identify, nameRegister } from "./name-register";

export type SeenTags = AdTags & Evidence;

type CampaignTags = Pick<AdTags, "campaign" | "campaignId">;

/** By its key, by the name that it shows, or by any name that it has had. */
function isWanted(wanted: string, mention: Mention, identify: Identify): boolean {
  const { key, name } = identify(mention);
  if (key === "") return false;
  const byEarlierName = identify({ id: "", name: wanted, scope: mention.scope });
  return key === wanted || key === byEarlierName.key || nameKey(name) === nameKey(wanted);
}

/** `seen` is in the order of first appearance. */
export function adDirectory(seen: readonly SeenTags[]): AdDirectory {
  const registerOf = (mention: (tags: AdTags) => Mention): Identify =>
    nameRegister(
      seen.map((tags) => ({
        visitors: tags.visitors,
        confirmation: tags.confirmation,
        ...mention(tags),
      })),
    );

  const asCampaign = ({ campaignId, campaign }: CampaignTags): Mention => ({
    id: campaignId,
    name: campaign,
    scope: "",
  });
  const campaigns = registerOf(asCampaign);

  const asAd = (tags: AdTags): Mention => ({
    id: tags.adId,
    name: tags.ad,
    scope: campaigns(asCampaign(tags)).key,
  });
  const ads = registerOf(asAd);

  return {
    known: seen,
    campaignOf: (tags) => campaigns(asCampaign(tags)),
    adOf: (tags) => ads(asAd(tags)),
    matches: (tags: AdTags, { campaign, ad }: AdFilter): boolean =>
      (campaign === undefined || isWanted(campaign, asCampaign(tags), campaigns)) &&
      (ad === undefined || isWanted(ad, asAd(tags), ads)),
  };
}

/** What to call the campaign and ad of a filter, which may hold keys. */
export function namesIn(directory: AdDirectory, filter: AdFilter): AdFilter {
  const { campaign, ad } = filter;
  const [ofCampaign, ofAd] = [{ campaign }, { ad }].map((part) =>
    directory.known.find((tags) => directory.matches(tags, part)),
  );
  return {
    campaign: campaign && (ofCampaign ? directory.campaignOf(ofCampaign).name : campaign),
    ad: ad && (ofAd ? directory.adOf(ofAd).name : ad),
  };
}

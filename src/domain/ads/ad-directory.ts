import { type AdDirectory, type AdFilter, type AdTags, type Identity, nameKey } from "./identity";
import { type Evidence, type Mention, type NameRegister, nameRegister } from "./name-register";

export type SeenTags = AdTags & Evidence;

/** Reports ask about the same few tags once for every row that they read. */
function remembering(register: NameRegister): NameRegister["identify"] {
  const found = new Map<string, Identity>();
  return (mention) => {
    const asked = `${mention.id}\n${mention.scope}\n${mention.name}`;
    const identity = found.get(asked) ?? register.identify(mention);
    found.set(asked, identity);
    return identity;
  };
}

/** `seen` is in the order of first appearance. */
export function adDirectory(seen: readonly SeenTags[]): AdDirectory {
  type CampaignTags = Pick<AdTags, "campaign" | "campaignId">;
  const registerOf = (mention: (tags: AdTags) => Mention): NameRegister["identify"] =>
    remembering(
      nameRegister(
        seen.map((tags) => ({
          visitors: tags.visitors,
          confirmation: tags.confirmation,
          ...mention(tags),
        })),
      ),
    );

  const asCampaign = ({ campaignId, campaign }: CampaignTags): Mention => ({
    id: campaignId,
    name: campaign,
    scope: "",
  });
  const campaigns = registerOf(asCampaign);
  const campaignOf = (tags: CampaignTags): Identity => campaigns(asCampaign(tags));

  const asAd = (tags: AdTags): Mention => ({
    id: tags.adId,
    name: tags.ad,
    scope: campaignOf(tags).key,
  });
  const ads = registerOf(asAd);

  function isWanted(wanted: string, mention: Mention, identify: NameRegister["identify"]): boolean {
    const { key, name } = identify(mention);
    if (key === "") return false;
    const byEarlierName = identify({ id: "", name: wanted, scope: mention.scope });
    return key === wanted || key === byEarlierName.key || nameKey(name) === nameKey(wanted);
  }

  return {
    known: seen,
    campaignOf,
    adOf: (tags) => ads(asAd(tags)),
    matches: (tags: AdTags, { campaign, ad }: AdFilter): boolean =>
      (campaign === undefined || isWanted(campaign, asCampaign(tags), campaigns)) &&
      (ad === undefined || isWanted(ad, asAd(tags), ads)),
  };
}

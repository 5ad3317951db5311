import type { Touch } from "~/domain/visits/attribution";
import { cleanTag } from "~/domain/visits/tag-value";

/** How a link or a line of spend names its campaign and ad. What it leaves out is empty. */
export interface AdTags {
  campaign: string;
  ad: string;
  campaignId: string;
  adId: string;
}

export const noTags: AdTags = { campaign: "", ad: "", campaignId: "", adId: "" };

/**
 * One campaign or ad, however it was spelt or renamed. The key is empty where none was named.
 * Campaigns can have ads of the same name, so group ads by their campaign's key and their own.
 */
export interface Identity {
  key: string;
  name: string;
}

/** Each is an identity's key, or a name in any spelling. */
export interface AdFilter {
  campaign?: string;
  ad?: string;
}

export interface AdDirectory {
  campaignOf(tags: Pick<AdTags, "campaign" | "campaignId">): Identity;
  adOf(tags: AdTags): Identity;
  matches(tags: AdTags, filter: AdFilter): boolean;
  /** Every combination of tags that has been seen. */
  known: readonly AdTags[];
}

/** Characters without a width, which come along when a name is pasted. */
const invisible = /\p{Cf}/gu;

/** `Zomer Actie` in the ad manager is `zomer_actie` in a link. */
export function nameKey(name: string): string {
  const meant = cleanTag(name).replace(invisible, "");
  return (
    meant
      .normalize("NFC")
      .toLowerCase()
      .replace(/[\s_+-]+/g, " ")
      .trim() || meant
  );
}

type Naming = [name: string, id: string];

function isSame([name, id]: Naming, [otherName, otherId]: Naming): boolean {
  if (id && otherId) return id === otherId;
  if (name === otherName) return name !== "" || id === otherId;
  return nameKey(name) === nameKey(otherName);
}

/** Whether two links meant one campaign or ad, as far as the two of them tell. */
export function nameTheSame(level: "campaign" | "ad", one: AdTags, other: AdTags): boolean {
  const id = `${level}Id` as const;
  return isSame([one[level], one[id]], [other[level], other[id]]);
}

type TaggedTouch = Record<
  Extract<keyof Touch, "utm_campaign" | "utm_content" | "utm_id" | "ad_id">,
  string | null
>;

export function tagsOf(touch: TaggedTouch): AdTags {
  return {
    campaign: touch.utm_campaign ?? "",
    ad: touch.utm_content ?? "",
    campaignId: touch.utm_id ?? "",
    adId: touch.ad_id ?? "",
  };
}

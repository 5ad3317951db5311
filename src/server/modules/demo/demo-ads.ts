import type { SpendPlatform } from "~/domain/reports/spend";
import { touchFrom } from "~/domain/visits/arrival";
import type { Touch } from "~/domain/visits/attribution";

export interface DemoAd {
  page: string;
  touch: Touch;
  platform: SpendPlatform | null;
  centsPerLead: number;
  /** The share of its leads that buy. */
  buyers: number;
  /** The share of its subscribers that cancel in a month. */
  churn: number;
  /** For a campaign that has only just begun. */
  young?: { days: number; sales: number };
}

type Row = [
  page: string,
  source: string,
  name: string,
  centsPerLead: number,
  buyers: number,
  churn: number,
  ads: string[],
  young?: DemoAd["young"],
];

/** Earlier campaigns get more visitors. The first earns its spend back, and the second loses it. */
const campaigns: Row[] = [
  [
    "/capture-instagram",
    "instagram",
    "congres-koopt",
    980,
    0.17,
    0.05,
    ["reel-tijdlijn", "story-alert", "carrousel"],
  ],
  [
    "/challenge-fb",
    "facebook",
    "insider-challenge",
    3700,
    0.14,
    0.62,
    ["raad-de-winst", "prijs-1000"],
  ],
  ["/welcome", "facebook", "proefweek", 1350, 0.16, 0.08, ["gratis-7-dagen", "uitleg-video"]],
  ["/capture-tiktok", "tiktok", "45-dagen", 410, 0.03, 0.18, ["duet", "schermopname"]],
  ["/fb2", "facebook", "lange-brief", 1900, 0.14, 0.06, ["dossier", "krantenkop"]],
  ["/capture", "", "", 0, 0.12, 0.05, [""]],
  [
    "/capture-fb",
    "facebook",
    "senaat-test",
    1500,
    0.6,
    0.05,
    ["hoorzitting"],
    { days: 25, sales: 3 },
  ],
  [
    "/join-instagram",
    "instagram",
    "congress-trades-en",
    1100,
    0.06,
    0.1,
    ["timeline", "alert-card"],
  ],
  ["/start-x", "x", "markt-nieuws", 780, 0.03, 0.12, ["draadje"]],
];

const platforms: Record<string, SpendPlatform> = {
  facebook: "meta",
  instagram: "meta",
  tiktok: "tiktok",
  x: "twitter",
};

export const demoAds: DemoAd[] = campaigns.flatMap(
  ([page, source, name, centsPerLead, buyers, churn, ads, young], number) =>
    ads.map((ad, index) => {
      const campaignId = `1202100000${number + 10}000`;
      const tags = new URLSearchParams({
        utm_source: source,
        utm_campaign: name,
        utm_content: ad,
        ...(name && { utm_id: campaignId, ad_id: `${campaignId}${index + 1}` }),
      });
      return {
        page,
        churn,
        young,
        touch: touchFrom(new URL(`https://demo.example${page}?${tags}`), null),
        platform: platforms[source] ?? null,
        centsPerLead: centsPerLead * (1 + 0.12 * index),
        buyers: buyers * (1.15 - 0.25 * index),
      };
    }),
);

import type { SpendPlatform } from "~/domain/reports/spend";
import { touchFrom } from "~/domain/visits/arrival";
import type { Touch } from "~/domain/visits/attribution";

export interface DemoAd {
  path: string;
  touch: Touch;
  platform: SpendPlatform | null;
  centsPerVisit: number;
  /** The share of its leads that buy. */
  buyers: number;
}

type Campaign = [
  page: string,
  source: string,
  name: string,
  cents: number,
  buyers: number,
  ads: string[],
];

/** Earlier campaigns get more visitors. */
const campaigns: Campaign[] = [
  [
    "/capture-instagram",
    "instagram",
    "congres-koopt",
    58,
    0.05,
    ["reel-tijdlijn", "story-alert", "carrousel"],
  ],
  ["/challenge-fb", "facebook", "insider-challenge", 52, 0.03, ["raad-de-winst", "prijs-1000"]],
  ["/welcome", "facebook", "proefweek", 84, 0.09, ["gratis-7-dagen", "uitleg-video"]],
  ["/capture-tiktok", "tiktok", "45-dagen", 34, 0.012, ["duet", "schermopname"]],
  ["/fb2", "facebook", "lange-brief", 71, 0.07, ["dossier", "krantenkop"]],
  ["/capture", "", "", 0, 0.06, [""]],
  ["/join-instagram", "instagram", "congress-trades-en", 92, 0.03, ["timeline", "alert-card"]],
  ["/start-x", "x", "markt-nieuws", 66, 0.015, ["draadje"]],
];

const platforms: Record<string, SpendPlatform> = {
  facebook: "meta",
  instagram: "meta",
  tiktok: "tiktok",
  x: "twitter",
};

export const demoAds: DemoAd[] = campaigns.flatMap(([page, source, name, cents, buyers, ads]) =>
  ads.map((ad, index) => {
    const tags = new URLSearchParams({ utm_source: source, utm_campaign: name, utm_content: ad });
    return {
      path: page,
      touch: touchFrom(new URL(`https://demo.example${page}?${tags}`), null),
      platform: platforms[source] ?? null,
      centsPerVisit: cents + 9 * index,
      buyers: buyers * (1.25 - 0.4 * index),
    };
  }),
);

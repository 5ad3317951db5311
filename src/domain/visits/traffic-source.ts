export const trafficSources = [
  "google",
  "tiktok",
  "instagram",
  "twitter",
  "facebook",
  "other",
  "referral",
  "direct",
] as const;
export type TrafficSource = (typeof trafficSources)[number];

interface Platform {
  source: TrafficSource;
  names: string[];
  host: RegExp;
}

const platforms: Platform[] = [
  {
    source: "google",
    names: ["google"],
    host: /(^|\.)google\.(com|[a-z]{2}|com?\.[a-z]{2})$|^com\.google\./,
  },
  { source: "tiktok", names: ["tiktok", "tt"], host: /(^|\.)tiktok\.com$/ },
  { source: "instagram", names: ["instagram", "ig"], host: /(^|\.)instagram\.com$/ },
  { source: "twitter", names: ["twitter", "x"], host: /(^|\.)(twitter\.com|x\.com|t\.co)$/ },
  {
    source: "facebook",
    names: ["facebook", "fb", "meta"],
    host: /(^|\.)(facebook\.com|fb\.com|fb\.me)$/,
  },
];

/** `utm_source` decides; without one, the referrer's host name does. */
export function classifySource(
  utmSource: string | null,
  referrerHost: string | null,
): TrafficSource {
  if (utmSource) {
    const tag = utmSource.toLowerCase();
    // Whole words, so that `fb_ads` is Facebook and `netflix` is not X.
    const words = tag.split(/[^a-z0-9]+/);
    const platform = platforms.find(
      ({ names, host }) =>
        host.test(tag) ||
        names.some((name) => (name.length > 4 ? tag.includes(name) : words.includes(name))),
    );
    return platform?.source ?? "other";
  }
  if (!referrerHost) return "direct";
  return platforms.find(({ host }) => host.test(referrerHost))?.source ?? "referral";
}

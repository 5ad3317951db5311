export const trafficSources = [
  "google",
  "tiktok",
  "instagram",
  "twitter",
  "facebook",
  "mail",
  "other",
  "referral",
  "direct",
] as const;
export type TrafficSource = (typeof trafficSources)[number];

interface Platform {
  source: TrafficSource;
  names: string[];
  /** An Android app gives its package's name as the referrer's host. */
  host: RegExp;
  clickIds?: string[];
  /** The user agent of the browser inside its app. */
  app?: RegExp;
}

/** The first that fits decides: Gmail is no Google search, and Instagram also sends `fbclid`. */
const platforms: Platform[] = [
  {
    source: "mail",
    names: [],
    host: /^(web)?mail\.\w+\.|\.mail\.yahoo\.|^outlook\.(live|office\d*)\.com$|^com\.google\.android\.gm$/,
  },
  {
    source: "google",
    names: ["google"],
    host: /^(www\.)?google(adservices)?\.(com|[a-z]{2}|com?\.[a-z]{2})$|^(news|ads)\.google\.|^com\.google\./,
    clickIds: ["gclid", "gbraid", "wbraid"],
  },
  {
    source: "tiktok",
    names: ["tiktok", "tt"],
    host: /(^|\.)tiktok\.com$|^com\.zhiliaoapp\./,
    clickIds: ["ttclid"],
    app: /musical_ly|BytedanceWebview|TikTok|\btrill/,
  },
  {
    source: "instagram",
    names: ["instagram", "ig"],
    host: /(^|\.)instagram\.com$|^com\.instagram\./,
    app: /Instagram/,
  },
  {
    source: "twitter",
    names: ["twitter", "x"],
    host: /(^|\.)(twitter\.com|x\.com|t\.co)$|^com\.twitter\./,
    clickIds: ["twclid"],
    app: /Twitter(Android| for)/,
  },
  {
    source: "facebook",
    names: ["facebook", "fb", "meta"],
    host: /(^|\.)(facebook\.com|fb\.com|fb\.me)$|^com\.facebook\./,
    clickIds: ["fbclid"],
    app: /FBAN|FBAV|FB_IAB/,
  },
];

export function sourceOfTag(utmSource: string): TrafficSource {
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

export function sourceOfHost(hostname: string): TrafficSource | undefined {
  return platforms.find(({ host }) => host.test(hostname))?.source;
}

export function sourceOfApp(userAgent: string): TrafficSource | undefined {
  return platforms.find(({ app }) => app?.test(userAgent))?.source;
}

/** It looks only at whether there is a click id, so this needs no consent. */
export function sourceOfClick(
  query: URLSearchParams,
  userAgent: string,
): TrafficSource | undefined {
  const source = platforms.find(({ clickIds }) => clickIds?.some((id) => query.get(id)))?.source;
  return source === "facebook" && sourceOfApp(userAgent) === "instagram" ? "instagram" : source;
}

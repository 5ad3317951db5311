import * as v from "valibot";
import { cleanTag, clip } from "./tag-value";
import { classifySource, type TrafficSource, trafficSources } from "./traffic-source";

export { touchValueLimit } from "./tag-value";

export const utmKeys = [
  "utm_source",
  "utm_medium",
  "utm_campaign",
  "utm_content",
  "utm_term",
] as const;
export type UtmKey = (typeof utmKeys)[number];

/** The ad platform's own ids for the campaign and the ad. They outlast a change of name. */
export const idKeys = ["utm_id", "ad_id"] as const;

export const tagKeys = [...utmKeys, ...idKeys] as const;
export type TagKey = (typeof tagKeys)[number];

/** One arrival at the site. Queries are left out of both addresses: they hold ad click ids. */
export interface Touch extends Record<TagKey, string | null> {
  source: TrafficSource;
  referrer: string | null;
  landing_page: string;
}

export interface Attribution {
  first: Touch;
  last: Touch;
}

function asId(value: string): string | null {
  return /^[\w.-]{1,64}$/.test(value) ? value : null;
}

function outsideAddress(referrer: URL | string | null | undefined, page: URL): URL | null {
  if (!referrer) return null;
  try {
    const address = typeof referrer === "string" ? new URL(referrer) : referrer;
    return address.hostname === page.hostname ? null : address;
  } catch {
    return null;
  }
}

export function touchFrom(page: URL, referrer: URL | string | null | undefined): Touch {
  const from = outsideAddress(referrer, page);
  const utm = (key: TagKey): string | null => cleanTag(page.searchParams.get(key) ?? "") || null;
  return {
    source: classifySource(utm("utm_source"), from?.hostname ?? null),
    utm_source: utm("utm_source"),
    utm_medium: utm("utm_medium"),
    utm_campaign: utm("utm_campaign"),
    utm_content: utm("utm_content"),
    utm_term: utm("utm_term"),
    referrer: from && clip(`${from.protocol}//${from.host}${from.pathname}`),
    landing_page: clip(page.pathname),
    utm_id: asId(utm("utm_id") ?? ""),
    ad_id: asId(utm("ad_id") ?? ""),
  };
}

/**
 * Adds an arrival to what is known. Only a new campaign or an outside referrer is a new touch, so
 * moving between our pages, reloading and posting a form return `known` itself.
 */
export function withArrival(known: Attribution | null, arrival: Touch): Attribution {
  if (!known) return { first: arrival, last: arrival };
  const isNew = tagKeys.some((key) => arrival[key])
    ? tagKeys.some((key) => arrival[key] !== known.last[key])
    : arrival.referrer !== null && arrival.referrer !== known.last.referrer;
  return isNew ? { first: known.first, last: arrival } : known;
}

const clipped = v.pipe(v.string(), v.transform(clip));
const optionalValue = v.nullish(clipped, null);
const optionalId = v.nullish(v.pipe(v.string(), v.transform(asId)), null);
const touchSchema = v.object({
  source: v.picklist(trafficSources),
  utm_source: optionalValue,
  utm_medium: optionalValue,
  utm_campaign: optionalValue,
  utm_content: optionalValue,
  utm_term: optionalValue,
  referrer: optionalValue,
  landing_page: clipped,
  utm_id: optionalId,
  ad_id: optionalId,
});

const attributionSchema = v.object({ first: touchSchema, last: touchSchema });

/** Attribution from storage, a cookie or a request; null when it is missing or damaged. */
export function readAttribution(value: unknown): Attribution | null {
  if (!value) return null;
  const result = v.safeParse(attributionSchema, value);
  return result.success ? result.output : null;
}

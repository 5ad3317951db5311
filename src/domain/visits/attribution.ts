import * as v from "valibot";
import { cleanTag, clip } from "./tag-value";
import { type TrafficSource, trafficSources } from "./traffic-source";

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

/** Anything else in the place of an id is a mistake in the link. */
export function cleanId(value: string): string | null {
  return /^[\w.-]{1,64}$/.test(value) ? cleanTag(value) || null : null;
}

// A cookie may be older than these rules, and a request can say anything.
const optionalValue = v.nullish(
  v.pipe(
    v.string(),
    v.transform((tag) => cleanTag(tag) || null),
  ),
  null,
);
const optionalId = v.nullish(v.pipe(v.string(), v.transform(cleanId)), null);
// A real path is percent-encoded. Wider characters could overfill an index row in PostgreSQL.
const path = v.pipe(
  v.string(),
  v.transform((text) => clip(text.replace(/[^ -~]/g, ""))),
);
const touchSchema = v.object({
  source: v.picklist(trafficSources),
  utm_source: optionalValue,
  utm_medium: optionalValue,
  utm_campaign: optionalValue,
  utm_content: optionalValue,
  utm_term: optionalValue,
  referrer: v.nullish(v.pipe(v.string(), v.transform(clip)), null),
  landing_page: path,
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

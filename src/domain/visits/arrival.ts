import { type Attribution, cleanId, type TagKey, type Touch, tagKeys } from "./attribution";
import { isCheckoutHost, type SiteHosts, withoutWww } from "./hosts";
import { queryOf } from "./link-query";
import { cleanTag, clip, unfilledMacro } from "./tag-value";
import { sourceOfApp, sourceOfClick, sourceOfHost, sourceOfTag } from "./traffic-source";

/** What the server and the browser both know when someone opens a page. */
export interface Arrival {
  address: URL;
  referrer?: string | null;
  userAgent?: string;
  /** Without one, as on a checkout click, it is the page of ours that led here. */
  page?: { path: string; role?: string };
  hosts?: SiteHosts;
}

interface Reading {
  touch: Touch;
  /** Whether it takes the place of this last touch. */
  replaces(last: Touch): boolean;
}

function parse(address: string | null | undefined): URL | undefined {
  try {
    return address ? new URL(address) : undefined;
  } catch {
    return undefined;
  }
}

function tagsIn(query: URLSearchParams): Record<TagKey, string | null> {
  const tag = (key: TagKey): string => query.getAll(key).map(cleanTag).find(Boolean) ?? "";
  return {
    utm_source: tag("utm_source") || null,
    utm_medium: tag("utm_medium") || null,
    utm_campaign: tag("utm_campaign") || null,
    utm_content: tag("utm_content") || null,
    utm_term: tag("utm_term") || null,
    utm_id: cleanId(tag("utm_id")),
    ad_id: cleanId(tag("ad_id")),
  };
}

/** The first macro among a link's tags that the ad platform did not fill in. */
export function macroIn(query: URLSearchParams): string | undefined {
  return tagKeys.flatMap((key) => query.getAll(key).map(unfilledMacro)).find(Boolean);
}

function namesCampaign(touch: Touch): boolean {
  return Boolean(touch.utm_campaign || touch.utm_id);
}

function read(
  { address, page, userAgent = "", hosts = {}, referrer }: Arrival,
  isFirst: boolean,
): Reading {
  const from = parse(referrer);
  const host = from?.hostname;
  const isOwn = [address.hostname, hosts.own].some(
    (own) => own && host && withoutWww(own) === withoutWww(host),
  );
  // Whatever precedes the thank-you page is a checkout or a bank.
  const isFromCheckout =
    page?.role === "thank-you" || (!isOwn && host !== undefined && isCheckoutHost(host, hosts));
  const outside = host && !isOwn && !isFromCheckout ? from : undefined;

  let query = queryOf(address);
  // With nothing stored to go by, the address of our previous page may still name the campaign.
  const previous = isFirst && isOwn && !tagKeys.some((key) => query.has(key)) ? from : undefined;
  if (previous) query = new URLSearchParams(`${query}&${queryOf(previous)}`);

  const tags = tagsIn(query);
  const clicked = sourceOfClick(query, userAgent);
  const untagged = outside
    ? (sourceOfHost(outside.hostname) ?? clicked ?? "referral")
    : (clicked ?? sourceOfApp(userAgent) ?? "direct");
  const touch: Touch = {
    source: tags.utm_source ? sourceOfTag(tags.utm_source) : untagged,
    ...tags,
    referrer: outside ? clip(`${outside.protocol}//${outside.host}${outside.pathname}`) : null,
    landing_page: clip(page?.path ?? (previous ?? address).pathname),
  };

  function replaces(last: Touch): boolean {
    // Stripe hands the tags back in a spelling of its own, and without the ids.
    if (isFromCheckout) return false;
    if (namesCampaign(last) && !namesCampaign(touch) && macroIn(query)) return false;
    if (tagKeys.some((key) => tags[key])) return tagKeys.some((key) => tags[key] !== last[key]);
    if (outside) return touch.referrer !== last.referrer;
    if (isOwn || touch.source === last.source) return false;
    // An app's browser is also where a visitor goes Back or reloads after an ad.
    return clicked !== undefined || last.source === "direct";
  }
  return { touch, replaces };
}

export function touchFrom(address: URL, referrer?: string | null): Touch {
  return read({ address, referrer }, true).touch;
}

/**
 * The first touch stays; the last is the latest campaign or outside referrer. Returns `known`
 * itself when nothing changed.
 */
export function withArrival(known: Attribution | null, arrival: Arrival): Attribution {
  const { touch, replaces } = read(arrival, !known);
  if (!known) return { first: touch, last: touch };
  return replaces(known.last) ? { first: known.first, last: touch } : known;
}

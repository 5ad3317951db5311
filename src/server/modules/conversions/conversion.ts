import { hash } from "node:crypto";
import { type AdPlatform, type ConversionKind, conversionNames } from "~/domain/ads/ad-platforms";
import { inMajorUnits } from "~/domain/text/currency";
import type { AdMatch } from "~/server/modules/visitors";

/** All that an ad platform is told. Survey answers and quiz amounts have no place in it. */
export interface Conversion {
  /** Shared with the pixel's copy of the event, if there is one. */
  id: string;
  kind: ConversionKind;
  at: number;
  sessionId: string;
  match: AdMatch;
  email?: string;
  name?: string;
  /** In E.164. */
  phone?: string;
  money?: { cents: number; currency: string };
}

function sha256(text: string | undefined): string | undefined {
  return text ? hash("sha256", text) : undefined;
}

function hashedEmail(email: string | undefined): string | undefined {
  return sha256(email?.trim().toLowerCase());
}

function amountOf({ money }: Conversion): object | undefined {
  if (!money) return undefined;
  const currency = money.currency.toUpperCase();
  return { value: inMajorUnits(money.cents, currency), currency };
}

/** Lower case, without punctuation or spaces; accents stay. */
function hashedName(words: string[]): string | undefined {
  return sha256(words.join("").normalize("NFC").toLowerCase().replace(/\p{P}/gu, ""));
}

function metaEvent(conversion: Conversion): object {
  const { id, kind, at, match } = conversion;
  const words = conversion.name?.split(/\s+/) ?? [];
  return {
    event_name: conversionNames.meta[kind],
    event_time: Math.floor(at / 1000),
    event_id: id,
    action_source: "website",
    event_source_url: match.url,
    user_data: {
      em: hashedEmail(conversion.email),
      // Meta hashes the digits alone, and TikTok the number with its plus.
      ph: sha256(conversion.phone?.slice(1)),
      fn: hashedName(words.slice(0, 1)),
      ln: hashedName(words.slice(1)),
      external_id: sha256(conversion.sessionId),
      client_ip_address: match.ip,
      client_user_agent: match.userAgent,
      fbc: match.fbc,
      fbp: match.fbp,
    },
    custom_data: amountOf(conversion),
  };
}

function tiktokEvent(conversion: Conversion): object {
  const { id, kind, at, match } = conversion;
  return {
    event: conversionNames.tiktok[kind],
    event_time: Math.floor(at / 1000),
    event_id: id,
    page: { url: match.url },
    user: {
      email: hashedEmail(conversion.email),
      phone: sha256(conversion.phone),
      external_id: sha256(conversion.sessionId),
      ttclid: match.ttclid,
      ttp: match.ttp,
      ip: match.ip,
      user_agent: match.userAgent,
    },
    properties: amountOf(conversion),
  };
}

/** A conversion as it waits in the outbox for each platform: hashed, and without the token. */
export const platformEvents: Record<AdPlatform, (conversion: Conversion) => object> = {
  meta: metaEvent,
  tiktok: tiktokEvent,
};

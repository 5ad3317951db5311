import { type Attribution, type Touch, utmKeys } from "~/domain/visits/attribution";
import type { Consent } from "~/domain/visits/consent";

type Position = keyof Attribution;
type TouchColumns<At extends Position> = { [Key in keyof Touch as `${At}_${Key}`]: Touch[Key] };

export type AttributionColumns = TouchColumns<"first"> & TouchColumns<"last">;

const touchKeys = ["source", ...utmKeys, "referrer", "landing_page"] as const;

export const attributionColumnNames = (["first", "last"] as const).flatMap((position) =>
  touchKeys.map((key) => `${position}_${key}` as const),
);

/** Spelt out, because an object built in a loop is many times slower, and every lead needs one. */
export function attributionColumns({ first, last }: Attribution): AttributionColumns {
  return {
    first_source: first.source,
    first_utm_source: first.utm_source,
    first_utm_medium: first.utm_medium,
    first_utm_campaign: first.utm_campaign,
    first_utm_content: first.utm_content,
    first_utm_term: first.utm_term,
    first_referrer: first.referrer,
    first_landing_page: first.landing_page,
    last_source: last.source,
    last_utm_source: last.utm_source,
    last_utm_medium: last.utm_medium,
    last_utm_campaign: last.utm_campaign,
    last_utm_content: last.utm_content,
    last_utm_term: last.utm_term,
    last_referrer: last.referrer,
    last_landing_page: last.landing_page,
  };
}

/** The attribution in a row's columns; null where the row has none. */
export function attributionOf(row: Record<keyof AttributionColumns, string | null>): object | null {
  if (row.last_source === null) return null;
  const touch = (at: Position): object =>
    Object.fromEntries(touchKeys.map((key) => [key, row[`${at}_${key}`]]));
  return { first: touch("first"), last: touch("last") };
}

/** The latest answer to the cookie banner in a browser. */
export interface ConsentColumns {
  ad_consent: "granted" | "refused" | null;
  ad_consent_at: number | null;
}

export function consentColumns(consent: Consent | null | undefined): ConsentColumns {
  if (!consent) return { ad_consent: null, ad_consent_at: null };
  return { ad_consent: consent.granted ? "granted" : "refused", ad_consent_at: consent.at };
}

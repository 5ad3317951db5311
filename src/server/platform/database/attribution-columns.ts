import { type Attribution, idKeys, type Touch, utmKeys } from "~/domain/visits/attribution";
import type { Consent } from "~/domain/visits/consent";

type Position = keyof Attribution;
type TouchColumns<At extends Position> = { [Key in keyof Touch as `${At}_${Key}`]: Touch[Key] };

export type AttributionColumns = TouchColumns<"first"> & TouchColumns<"last">;

const touchKeys = ["source", ...utmKeys, "referrer", "landing_page", ...idKeys] as const;

const columns = (["first", "last"] as const).flatMap((position) =>
  touchKeys.map((key) => ({ name: `${position}_${key}` as const, position, key })),
);

export const touchColumnNames = columns.map(({ name }) => name);

export const adIdColumnNames = touchColumnNames.filter((name) => name.endsWith("_id"));

/** Without the ids, as an earlier migration and the order of the export's columns need them. */
export const attributionColumnNames = touchColumnNames.filter((name) => !name.endsWith("_id"));

export function attributionColumns(attribution: Attribution): AttributionColumns {
  const values = columns.map(({ name, position, key }) => [name, attribution[position][key]]);
  return Object.fromEntries(values);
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

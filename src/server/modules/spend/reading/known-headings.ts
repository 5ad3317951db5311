import type { SpendField, SpendPlatform } from "~/domain/reports/spend";

/** The ad set and the level only serve to recognise the subtotals of a pivot table. */
export type Field = SpendField | "adSet" | "level";

/**
 * English, Dutch, German and French, as `plainHeading` writes them. Where a file has several
 * headings for one field, the earliest here wins.
 */
export const knownHeadings: Record<Field, string[]> = {
  campaign: [
    "campaign name",
    ...["campagnenaam", "naam campagne", "naam van campagne"],
    ...["kampagnenname", "name der kampagne"],
    ...["nom de la campagne", "nom de campagne"],
    ...["campaign", "campagne", "kampagne"],
  ],
  amount: [
    ...[
      "amount spent",
      "besteed bedrag",
      "uitgegeven bedrag",
      "ausgegebener betrag",
      "montant depense",
    ],
    ...["spend", "cost", "total cost"],
    ...["kosten", "totale kosten", "uitgaven", "gesamtkosten", "ausgaben"],
    ...["cout", "cout total", "depenses"],
  ],
  ad: [
    "ad name",
    ...["advertentienaam", "naam advertentie", "naam van advertentie"],
    ...["anzeigenname", "name der anzeige", "name der werbeanzeige", "werbeanzeigenname"],
    ...["nom de la publicite", "nom de l annonce"],
  ],
  day: ["day", "dag", "tag", "jour", "by day", "per dag", "nach tag", "par jour", "date", "datum"],
  from: [
    "reporting starts",
    ...["start rapportage", "begin rapportage", "rapportage begint"],
    ...["berichtsbeginn", "berichtsstart"],
    ...["debut des rapports", "debut du rapport"],
  ],
  to: [
    "reporting ends",
    ...["einde rapportage", "rapportage eindigt"],
    "berichtsende",
    ...["fin des rapports", "fin du rapport"],
  ],
  campaignId: [
    ...["campaign id", "campagne id", "kampagnen id"],
    ...["id de la campagne", "id de campagne", "identifiant de la campagne"],
  ],
  adId: [
    ...["ad id", "advertentie id", "anzeigen id", "werbeanzeigen id"],
    ...["id de la publicite", "id de publicite", "identifiant de la publicite", "id de l annonce"],
  ],
  currency: [
    ...["currency", "currency code", "valuta", "valutacode"],
    ...["wahrung", "wahrungscode", "devise", "code de la devise", "code de devise"],
  ],
  adSet: [
    ...["ad set name", "ad group name", "ad group"],
    ...["naam advertentieset", "advertentiesetnaam", "naam advertentiegroep", "advertentiegroep"],
    ...["name der anzeigengruppe", "anzeigengruppenname", "anzeigengruppe"],
    ...["nom de l ensemble de publicites", "groupe d annonces"],
  ],
  level: ["delivery level", "weergaveniveau", "auslieferungsebene", "niveau de diffusion"],
};

/** Headings that only one platform uses. */
export const platformMarks: Partial<Record<SpendPlatform, RegExp>> = {
  meta: /^(amount spent|besteed bedrag|uitgegeven bedrag|ausgegebener betrag|montant depense|reporting starts|start rapportage|berichtsbeginn|berichtsstart|debut des rapports|ad set name)|advertentieset/,
  tiktok:
    /^(ad group name|by day|per dag|nach tag|par jour|primary status|primaire status)$|.advertentiegroep|\((destination|bestemming|ziel)\)/,
  google:
    /^(currency code|valutacode|wahrungscode|code de (la )?devise|impr\.|avg\. cpc|gem\. cpc)$/,
};

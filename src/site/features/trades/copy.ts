import { type CopyOf, defineCopy } from "~/site/define-copy";

/** The labels around a disclosed trade. */
export const tradeCopy = defineCopy("trade", {
  nl: {
    new: "Nieuwe melding",
    filing: "Openbare melding",
    amount: "Bedrag",
    traded: "Gehandeld",
    disclosed: "Gemeld",
    delay: { none: "dezelfde dag", one: "1 dag later", other: "{days} dagen later" },
    since: "Koers sinds de transactie",
    market: "S&P 500",
    source: "Bron",
  },
  en: {
    new: "New filing",
    filing: "Public filing",
    amount: "Amount",
    traded: "Traded",
    disclosed: "Disclosed",
    delay: { none: "same day", one: "1 day later", other: "{days} days later" },
    since: "Price since the trade",
    market: "S&P 500",
    source: "Source",
  },
  fr: {
    new: "Nouvelle déclaration",
    filing: "Déclaration publique",
    amount: "Montant",
    traded: "Transaction",
    disclosed: "Déclaration",
    delay: { none: "le jour même", one: "1 jour après", other: "{days} jours après" },
    since: "Cours depuis la transaction",
    market: "S&P 500",
    source: "Source",
  },
  de: {
    new: "Neue Meldung",
    filing: "Pflichtmeldung",
    amount: "Betrag",
    traded: "Gehandelt",
    disclosed: "Gemeldet",
    delay: { none: "am selben Tag", one: "1 Tag später", other: "{days} Tage später" },
    since: "Kurs seit der Transaktion",
    market: "S&P 500",
    source: "Quelle",
  },
});

export type TradeCopy = CopyOf<typeof tradeCopy>;

/** The known words of a filing. A politician's own account and plain shares go without saying. */
export const tradeWordsCopy = defineCopy("trade.words", {
  nl: {
    type: { purchase: "Aankoop", sale: "Verkoop", partialSale: "Deelverkoop", exchange: "Ruil" },
    owner: {
      spouse: "op naam van partner",
      joint: "gezamenlijke rekening",
      child: "op naam van kind",
    },
    position: { senate: "Senaat", house: "Huis van Afgevaardigden" },
    asset: {
      options: "opties",
      calls: "callopties",
      puts: "putopties",
      etf: "ETF",
      bond: "obligatie",
    },
  },
  en: {
    type: { purchase: "Purchase", sale: "Sale", partialSale: "Partial sale", exchange: "Exchange" },
    owner: { spouse: "held by spouse", joint: "joint account", child: "held by child" },
    position: { senate: "Senate", house: "House of Representatives" },
    asset: {
      options: "options",
      calls: "call options",
      puts: "put options",
      etf: "ETF",
      bond: "bond",
    },
  },
  fr: {
    type: { purchase: "Achat", sale: "Vente", partialSale: "Vente partielle", exchange: "Échange" },
    owner: { spouse: "au nom du conjoint", joint: "compte joint", child: "au nom d’un enfant" },
    position: { senate: "Sénat", house: "Chambre des représentants" },
    asset: {
      options: "options",
      calls: "options d’achat",
      puts: "options de vente",
      etf: "ETF",
      bond: "obligation",
    },
  },
  de: {
    type: { purchase: "Kauf", sale: "Verkauf", partialSale: "Teilverkauf", exchange: "Tausch" },
    owner: {
      spouse: "Depot des Ehepartners",
      joint: "Gemeinschaftsdepot",
      child: "Depot eines Kindes",
    },
    position: { senate: "Senat", house: "Repräsentantenhaus" },
    asset: {
      options: "Optionen",
      calls: "Call-Optionen",
      puts: "Put-Optionen",
      etf: "ETF",
      bond: "Anleihe",
    },
  },
});

import { type CopyOf, defineCopy } from "~/site/define-copy";

export const alertCopy = defineCopy("alert", {
  nl: {
    label: "Nieuwe melding",
    action: "Aankoop",
    headline: "Congreslid koopt mijnbouw",
    detail: "Voorbeeld · $1.001 – $15.000",
    facts: [
      { label: "Wie", value: "Naam en functie" },
      { label: "Wat", value: "Aandeel en bedrag" },
      { label: "Wanneer", value: "Gehandeld en gemeld" },
    ],
  },
  en: {
    label: "New filing",
    action: "Purchase",
    headline: "Lawmaker buys mining stock",
    detail: "Example · $1,001 – $15,000",
    facts: [
      { label: "Who", value: "Name and office" },
      { label: "What", value: "Stock and amount" },
      { label: "When", value: "Traded and disclosed" },
    ],
  },
  fr: {
    label: "Nouvelle alerte",
    action: "Achat",
    headline: "Un élu achète un titre minier",
    detail: "Exemple · 1 001 – 15 000 $",
    facts: [
      { label: "Qui", value: "Nom et mandat" },
      { label: "Quoi", value: "Titre et montant" },
      { label: "Quand", value: "Achat et déclaration" },
    ],
  },
  de: {
    label: "Neue Meldung",
    action: "Kauf",
    headline: "Politiker kauft Minenaktie",
    detail: "Beispiel · 1.001 – 15.000 $",
    facts: [
      { label: "Wer", value: "Name und Amt" },
      { label: "Was", value: "Aktie und Betrag" },
      { label: "Wann", value: "Kauf und Meldung" },
    ],
  },
});

export type AlertCopy = CopyOf<typeof alertCopy>;

import { type CopyOf, defineCopy, withNeutralWording } from "~/site/define-copy";

const withExamples = defineCopy("alert", {
  nl: {
    label: "Nieuwe melding",
    who: "Een politicus",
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
    who: "A politician",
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
    who: "Un élu",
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
    who: "Ein Politiker",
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

export const alertCopy = withNeutralWording(withExamples, {
  firstTrade: {
    nl: {
      label: "Openbare melding",
      headline: "{who} koopt aandelen",
      detail: "Zo ziet een alert eruit",
    },
    en: {
      label: "Public filing",
      headline: "{who} buys shares",
      detail: "What an alert looks like",
    },
    fr: {
      label: "Déclaration publique",
      headline: "{who} achète des actions",
      detail: "Voici à quoi ressemble une alerte",
    },
    de: {
      label: "Pflichtmeldung",
      headline: "{who} kauft Aktien",
      detail: "So sieht eine Meldung bei uns aus",
    },
  },
});

export type AlertCopy = CopyOf<typeof alertCopy>;

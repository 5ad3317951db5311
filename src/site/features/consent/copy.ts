import { type CopyOf, defineCopy } from "~/site/define-copy";

export const consentCopy = defineCopy("consent", {
  nl: {
    label: "Cookiekeuze",
    more: "Meer uitleg",
    accept: "Accepteren",
    refuse: "Weigeren",
    accepted: "Je hebt toestemming gegeven",
    refused: "Je hebt geen toestemming gegeven",
    asks: {
      ads: "Mogen we cookies plaatsen en gegevens delen met {platforms} voor advertenties?",
      counting: "Mogen we met cookies tellen hoe je onze site gebruikt?",
      both: "Mogen we met cookies je bezoek tellen en gegevens delen met {platforms} voor advertenties?",
    },
  },
  en: {
    label: "Cookie choice",
    more: "Learn more",
    accept: "Accept",
    refuse: "Refuse",
    accepted: "You have given consent",
    refused: "You have refused consent",
    asks: {
      ads: "May we set cookies and share data with {platforms} for advertising?",
      counting: "May we use cookies to count how you use our site?",
      both: "May we use cookies to count your visit and share data with {platforms} for advertising?",
    },
  },
  fr: {
    label: "Gérer les cookies",
    more: "En savoir plus",
    accept: "Accepter",
    refuse: "Refuser",
    accepted: "Vous avez donné votre accord",
    refused: "Vous avez refusé",
    asks: {
      ads: "Acceptez-vous les cookies et le partage de données avec {platforms} à des fins publicitaires ?",
      counting: "Acceptez-vous des cookies de mesure d’audience ?",
      both: "Acceptez-vous les cookies de mesure d’audience et le partage de données publicitaires avec {platforms} ?",
    },
  },
  de: {
    label: "Cookie-Einstellungen",
    more: "Mehr erfahren",
    accept: "Akzeptieren",
    refuse: "Ablehnen",
    accepted: "Sie haben eingewilligt",
    refused: "Sie haben abgelehnt",
    asks: {
      ads: "Dürfen wir Cookies setzen und Daten für Werbung mit {platforms} teilen?",
      counting: "Dürfen wir mit Cookies messen, wie Sie unsere Website nutzen?",
      both: "Dürfen wir Ihren Besuch mit Cookies messen und Daten für Werbung mit {platforms} teilen?",
    },
  },
});

export type ConsentCopy = Omit<CopyOf<typeof consentCopy>, "asks"> & { text: string };

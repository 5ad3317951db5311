import { defineCopy } from "~/site/define-copy";

export const offerNoticeCopy = defineCopy("offer-notice", {
  nl: {
    eyebrow: "Voor je afrekent",
    changed: {
      heading: "De prijs is gewijzigd",
      text: "De pagina waar je vandaan komt, toonde een eerdere prijs. Dit is de prijs van nu.",
      onward: "Verder met deze prijs",
    },
    closed: {
      heading: "Dit aanbod is gesloten",
      text: "Het is niet meer te koop. Er is niets afgeschreven.",
    },
    prices: "Bekijk de actuele prijzen",
  },
  en: {
    eyebrow: "Before you pay",
    changed: {
      heading: "The price has changed",
      text: "The page you came from showed an earlier price. This is what it costs now.",
      onward: "Continue at this price",
    },
    closed: {
      heading: "This offer has closed",
      text: "It is no longer on sale. You have not been charged.",
    },
    prices: "See the current prices",
  },
  fr: {
    eyebrow: "Avant de payer",
    changed: {
      heading: "Le prix a changé",
      text: "La page précédente affichait un ancien prix. Voici le tarif actuel.",
      onward: "Continuer à ce prix",
    },
    closed: {
      heading: "Cette offre est terminée",
      text: "Elle n’est plus en vente. Rien ne vous a été débité.",
    },
    prices: "Voir les tarifs actuels",
  },
  de: {
    eyebrow: "Bevor Sie bezahlen",
    changed: {
      heading: "Der Preis hat sich geändert",
      text: "Die vorige Seite zeigte noch einen früheren Preis. Das ist der aktuelle.",
      onward: "Weiter zu diesem Preis",
    },
    closed: {
      heading: "Dieses Angebot ist beendet",
      text: "Es ist nicht mehr erhältlich. Es wurde nichts abgebucht.",
    },
    prices: "Aktuelle Preise ansehen",
  },
});

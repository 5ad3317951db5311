import { type CopyOf, defineCopy } from "~/site/define-copy";

export const spotsCopy = defineCopy("spots", {
  nl: {
    left: "Nog {n} plekken",
    taken: "{n} van de {total} plekken bezet",
    last: "Nog één plek",
    full: "Deze maand vol",
    fullText:
      "Alle plekken van deze maand zijn bezet. Op de eerste van de maand komen er nieuwe vrij.",
    waitingList: "Naar de wachtlijst",
  },
  en: {
    left: "{n} spots left",
    taken: "{n} of {total} spots taken",
    last: "One spot left",
    full: "Full this month",
    fullText: "Every spot for this month is taken. New ones open up on the first of the month.",
    waitingList: "Join the waiting list",
  },
  fr: {
    left: "Plus que {n} places",
    taken: "{n} places prises sur {total}",
    last: "Plus qu’une place",
    full: "Complet ce mois-ci",
    fullText: "Toutes les places du mois sont prises. De nouvelles s’ouvrent le premier du mois.",
    waitingList: "Rejoindre la liste d’attente",
  },
  de: {
    left: "Noch {n} Plätze frei",
    taken: "{n} von {total} Plätzen vergeben",
    last: "Noch ein Platz frei",
    full: "Diesen Monat ausgebucht",
    fullText: "Alle Plätze dieses Monats sind vergeben. Am Monatsersten werden neue frei.",
    waitingList: "Zur Warteliste",
  },
});

export type SpotsCopy = CopyOf<typeof spotsCopy>;

import { type CopyOf, defineCopy } from "~/site/define-copy";

export const latestTradesCopy = defineCopy("latest-trades", {
  nl: {
    eyebrow: "Uit het dossier",
    heading: "Dit werd in Washington gemeld",
    intro:
      "Transacties uit openbare meldingen, de laatste bovenaan. De bron staat erbij, zodat je ze zelf kunt nakijken.",
    new: "Nieuw",
    note: "Politici zijn wettelijk verplicht hun transacties te melden, met het bedrag als bandbreedte. Een melding wijst niet op misbruik en is geen advies.",
  },
  en: {
    eyebrow: "From the file",
    heading: "What Washington disclosed",
    intro:
      "Trades from public filings, the latest first. Each comes with its source, so you can check it yourself.",
    new: "New",
    note: "Politicians are required by law to report their trades, with the amount as a range. A filing does not suggest wrongdoing, and it is not advice.",
  },
  fr: {
    eyebrow: "Pièces au dossier",
    heading: "Ce que Washington a déclaré",
    intro:
      "Des transactions tirées de déclarations publiques, la dernière en tête. Chacune cite sa source, pour que vous puissiez vérifier.",
    new: "Nouveau",
    note: "La loi oblige les élus à déclarer leurs transactions, avec une fourchette de montant. Une déclaration ne suppose aucune irrégularité et ne constitue pas un conseil.",
  },
  de: {
    eyebrow: "Aus der Akte",
    heading: "Das wurde in Washington gemeldet",
    intro:
      "Transaktionen aus öffentlichen Meldungen, die letzte zuerst. Die Quelle steht dabei, damit Sie selbst nachprüfen können.",
    new: "Neu",
    note: "Politiker müssen ihre Transaktionen laut Gesetz melden, den Betrag als Spanne. Eine Meldung ist kein Hinweis auf Fehlverhalten und keine Anlageberatung.",
  },
});

export type LatestTradesCopy = CopyOf<typeof latestTradesCopy>;

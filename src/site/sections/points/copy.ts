import { defineCopy, withLines } from "~/site/define-copy";

const written = defineCopy("points", {
  nl: {
    eyebrow: "",
    heading: "Wat je krijgt",
    list: "Een alert zodra een Amerikaanse politicus een transactie meldt\nElke week een analyse in gewone taal\nJij beslist, en je geld blijft bij je eigen broker",
  },
  en: {
    eyebrow: "",
    heading: "What you get",
    list: "An alert whenever a US politician discloses a trade\nA weekly analysis in plain English\nYou decide, and your money stays with your own broker",
  },
  fr: {
    eyebrow: "",
    heading: "Ce que vous recevez",
    list: "Une alerte dès qu’un élu américain déclare une transaction\nChaque semaine, une analyse en langage clair\nVous décidez, et votre argent reste chez votre courtier",
  },
  de: {
    eyebrow: "",
    heading: "Das bekommen Sie",
    list: "Ein Alert, sobald ein US-Politiker eine Transaktion meldet\nJede Woche eine Analyse in klarer Sprache\nSie entscheiden, und Ihr Geld bleibt bei Ihrem eigenen Broker",
  },
});

export const pointsCopy = withLines(written, "list");

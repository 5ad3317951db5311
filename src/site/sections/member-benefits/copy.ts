import { type CopyOf, defineCopy } from "~/site/define-copy";

export const memberBenefitsCopy = defineCopy("video-sales.benefits", {
  nl: {
    eyebrow: "Voor leden",
    heading: "Wij doen het leeswerk",
    intro: "Zelf de registers uitpluizen kan ook. Als lid hoeft het niet meer.",
    items: {
      alerts: {
        heading: "Een alert bij elke melding",
        text: "Wie er handelde, in welk aandeel en voor ongeveer hoeveel. Je leest het in de rij bij de kassa.",
      },
      analyses: {
        heading: "Elke week een analyse",
        text: "We zetten de meldingen van de week naast elkaar en leggen uit wat opvalt.",
      },
      community: {
        heading: "Een besloten community",
        text: "Stel je vragen aan beleggers die dezelfde melding voor zich hebben.",
      },
      broker: {
        heading: "Je eigen broker",
        text: "Je hoeft niets over te zetten. Je geld blijft staan waar het nu staat.",
      },
      sources: {
        heading: "Alles na te lezen",
        text: "Achter elke alert zit een openbaar formulier. Je hoeft ons dus niet op ons woord te geloven.",
      },
    },
  },
});

export type MemberBenefitsCopy = CopyOf<typeof memberBenefitsCopy>;

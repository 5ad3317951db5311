import { type CopyOf, defineCopy, withNeutralWording, withWordingIfOff } from "~/site/define-copy";

const withExamples = defineCopy("sales", {
  nl: {
    meta: {
      title: "Washington handelt. Wanneer hoor jij het? | {product}",
      description:
        "Amerikaanse politici moeten hun aandelentransacties melden. Bekijk de gratis uitleg en ontdek hoe je die meldingen op je telefoon volgt.",
    },
    hero: {
      eyebrow: "Openbaar, maar goed verstopt",
      heading: "Washington handelt.",
      headingAccent: "Wanneer hoor jij het?",
      intro:
        "Wie in Amerika de wetten maakt, mag ook beleggen. Die transacties belanden in een openbaar register. Wij pluizen het uit en sturen jou een alert.",
      assurance: "Gratis en vrijblijvend. Geen financieel advies.",
      filing: {
        title: "Melding van transacties",
        stamp: "Openbaar",
        columns: ["Aandeel", "Soort", "Bedrag"],
        row: ["Mijnbouw", "Aankoop", "$1.001+"],
      },
      notification: { when: "Voorbeeld", text: "Nieuwe melding: congreslid koopt mijnbouw" },
    },
  },
});

const withVideo = withNeutralWording(withExamples, {
  firstTrade: {
    nl: {
      hero: {
        filing: { row: { 0: "Bedrijf", 2: "Hoeveel" } },
        notification: { when: "Alert", text: "Nieuwe melding: politicus koopt aandelen" },
      },
    },
  },
});

export const frontPageCopy = withWordingIfOff(withVideo, "/vsl", {
  nl: {
    meta: {
      description:
        "Amerikaanse politici moeten hun aandelentransacties melden. Wij pluizen ze uit en sturen onze leden een alert.",
    },
  },
});

export type FrontPageCopy = CopyOf<typeof frontPageCopy>["hero"];

import { type CopyOf, defineCopy } from "~/site/define-copy";

export const frontPageCopy = defineCopy("sales", {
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

export type FrontPageCopy = CopyOf<typeof frontPageCopy>["hero"];

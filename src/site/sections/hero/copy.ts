import { type CopyOf, defineCopy } from "~/site/define-copy";

export const heroCopy = defineCopy("landing", {
  nl: {
    meta: {
      title: "{product} | Zie wat Washington koopt en verkoopt",
      description:
        "Amerikaanse politici moeten hun aandelentransacties melden. Wij lezen elke melding en sturen je een alert. Jij beslist, bij je eigen broker.",
    },
    hero: {
      eyebrow: "Openbare meldingen, op je telefoon",
      heading: "Zie wat Washington",
      headingAccent: "koopt en verkoopt.",
      intro:
        "Amerikaanse politici moeten hun aandelentransacties melden. Wij lezen elke melding en sturen je een alert. Jij beslist, bij je eigen broker.",
      button: "Bekijk de prijzen",
      assurances: ["30 dagen geld terug", "Geen financieel advies", "Je kunt je inleg verliezen"],
    },
  },
  en: {
    meta: {
      title: "{product} | Follow the trades of US politicians",
      description:
        "Members of Congress have to disclose their stock trades. We read every filing and send you an alert. You make the call, with your own broker.",
    },
    hero: {
      eyebrow: "Public filings, on your phone",
      heading: "Congress trades.",
      headingAccent: "You get the alert.",
      intro:
        "US politicians have to disclose the shares they buy and sell. We read every filing and tell you what is in it. You make the call, with your own broker.",
      button: "See the plans",
      assurances: [
        "30-day money-back guarantee",
        "Not financial advice",
        "Your capital is at risk",
      ],
    },
  },
  fr: {
    meta: {
      title: "{product} | Suivez les élus américains en Bourse",
      description:
        "Les membres du Congrès doivent déclarer leurs achats et ventes d’actions. Nous lisons chaque déclaration et vous alertons. Vous décidez, chez votre courtier.",
    },
    hero: {
      eyebrow: "Les registres publics, en poche",
      heading: "Le Congrès investit.",
      headingAccent: "Vous le savez.",
      intro:
        "Aux États-Unis, les élus doivent déclarer les actions qu’ils achètent et vendent. Nous épluchons chaque déclaration et vous en donnons l’essentiel. À vous de décider, chez votre courtier.",
      button: "Commencer maintenant",
      assurances: [
        "Satisfait ou remboursé 30 jours",
        "Aucun conseil financier",
        "Risque de perte en capital",
      ],
    },
  },
  de: {
    meta: {
      title: "{product} | Aktienkäufe von US-Politikern verfolgen",
      description:
        "Mitglieder des US-Kongresses müssen ihre Aktiengeschäfte offenlegen. Wir lesen jede Meldung und benachrichtigen Sie. Sie entscheiden, im eigenen Depot.",
    },
    hero: {
      eyebrow: "Pflichtmeldungen aufs Handy",
      heading: "Washington kauft.",
      headingAccent: "Sie lesen mit.",
      intro:
        "US-Politiker müssen offenlegen, welche Aktien sie kaufen und verkaufen. Wir werten jede Meldung aus und sagen Ihnen, was drinsteht. Sie entscheiden selbst, im eigenen Depot.",
      button: "Tarife ansehen",
      assurances: ["30 Tage Geld-zurück-Garantie", "Keine Anlageberatung", "Verluste sind möglich"],
    },
  },
});

export type HeroCopy = CopyOf<typeof heroCopy>["hero"];

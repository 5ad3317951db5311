import { type CopyOf, defineCopy } from "~/site/define-copy";

export const informationCopy = defineCopy("landing.information", {
  nl: {
    eyebrow: "Unieke informatie",
    heading: "Geen geruchten, maar ondertekende formulieren",
    cards: {
      law: {
        title: "Wettelijk verplicht",
        description:
          "Leden van het Congres moeten hun transacties openbaar maken, ook die van hun partner.",
      },
      source: {
        title: "Rechtstreeks uit de bron",
        description: "Elke alert gaat terug op een officiële melding, die je zelf kunt nalezen.",
      },
      context: {
        title: "Met de context erbij",
        description:
          "Je ziet wie er handelde, in welke functie en wat de koers sindsdien heeft gedaan.",
      },
    },
    statement:
      "Een mening over de beurs heeft iedereen. Een melding laat zien wat iemand met eigen geld heeft gedaan.",
  },
  en: {
    eyebrow: "The information",
    heading: "Signed forms, not rumours",
    cards: {
      law: {
        title: "Required by law",
        description:
          "Members of Congress must make their trades public, and those of their spouses too.",
      },
      source: {
        title: "Straight from the source",
        description:
          "Every alert traces back to an official filing that you can read for yourself.",
      },
      context: {
        title: "Put in context",
        description: "See who traded, what office they hold and what the price has done since.",
      },
    },
    statement:
      "Everyone has a view on the market. A filing shows what someone did with their own money.",
  },
  fr: {
    eyebrow: "L’information",
    heading: "Des documents signés, pas des rumeurs",
    cards: {
      law: {
        title: "Une obligation légale",
        description:
          "Les membres du Congrès doivent rendre publiques leurs transactions et celles de leur conjoint.",
      },
      source: {
        title: "Puisée à la source",
        description:
          "Chaque alerte renvoie à une déclaration officielle, que vous pouvez consulter vous-même.",
      },
      context: {
        title: "Remise en contexte",
        description:
          "Qui a passé l’ordre, quel est son mandat et comment le cours a évolué depuis.",
      },
    },
    statement:
      "Sur la Bourse, chacun a son avis. Une déclaration montre ce que quelqu’un a fait de son propre argent.",
  },
  de: {
    eyebrow: "Die Datenbasis",
    heading: "Belege statt Gerüchte",
    cards: {
      law: {
        title: "Gesetzlich vorgeschrieben",
        description:
          "Mitglieder des Kongresses müssen ihre Trades offenlegen, auch die ihrer Ehepartner.",
      },
      source: {
        title: "Direkt von der Quelle",
        description:
          "Hinter jeder Nachricht steht eine amtliche Meldung, die Sie selbst nachlesen können.",
      },
      context: {
        title: "Verständlich eingeordnet",
        description:
          "Sie sehen, wer gehandelt hat, in welchem Amt, und wie der Kurs seitdem gelaufen ist.",
      },
    },
    statement:
      "Eine Meinung zur Börse hat jeder. Eine Meldung zeigt, was jemand mit dem eigenen Geld getan hat.",
  },
});

export type InformationCopy = CopyOf<typeof informationCopy>;

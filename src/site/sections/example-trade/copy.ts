import { type CopyOf, defineCopy, withNeutralWording } from "~/site/define-copy";

const withExamples = defineCopy("sales.example", {
  nl: {
    eyebrow: "Een voorbeeld",
    heading: "Eén regel op een formulier",
    tab: "Dossier mijnbouw",
    title: "Een congreslid koopt een mijnbouwaandeel",
    change: "koersverschil",
    bought: "Aankoop",
    ended: "Piek",
    notes: [
      {
        title: "Wat er gebeurde",
        text: "Een congreslid stapte in bij een mijnbouwbedrijf. In de weken daarna liep de koers op.",
      },
      {
        title: "Wat iedereen had kunnen zien",
        text: "De aankoop kwam in het openbare register, tussen stapels andere formulieren.",
      },
      {
        title: "Wat je erbij moet weten",
        text: "Wie na de melding kocht, betaalde een andere koers. En dit is een uitschieter: ook politici maken verlies.",
      },
    ],
  },
});

export const exampleCopy = withNeutralWording(withExamples, {
  firstTrade: {
    nl: {
      eyebrow: "Uit het register",
      tab: "Dossier",
      title: "{who} koopt aandelen",
      ended: "Later",
      notes: {
        0: {
          text: "{who} kocht aandelen. Je ziet de koers bij aankoop en die op een latere datum.",
        },
        2: {
          text: "Wie na de melding kocht, betaalde een andere koers. En dit is één transactie, geen gemiddelde: ook politici maken verlies.",
        },
      },
    },
  },
});

export type ExampleCopy = CopyOf<typeof exampleCopy>;

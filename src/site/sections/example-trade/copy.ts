import { type CopyOf, defineCopy } from "~/site/define-copy";

export const exampleCopy = defineCopy("sales.example", {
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

export type ExampleCopy = CopyOf<typeof exampleCopy>;

import { type CopyOf, defineCopy } from "~/site/define-copy";

export const gapCopy = defineCopy("sales.gap", {
  nl: {
    eyebrow: "De informatiekloof",
    heading: "Eén transactie. Wie weet het wanneer?",
    moments: [
      { when: "Dag 0", what: "De transactie" },
      { when: "Dag 30 tot 45", what: "De melding" },
      { when: "Later", what: "Misschien nieuws" },
    ],
    lanes: {
      politician: { who: "De politicus", knows: "Weet het meteen" },
      member: { who: "Jij, met een alert", knows: "Binnen 24 uur na de melding" },
      public: { who: "Wie op het nieuws wacht", knows: "Hoort het later, of nooit" },
    },
    conclusion:
      "Op de melding moet iedereen wachten, wij ook. Daarna hoef jij niet meer te zoeken.",
  },
});

export type GapCopy = CopyOf<typeof gapCopy>;

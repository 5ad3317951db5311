import { type CopyOf, defineCopy } from "~/site/define-copy";

export const challengePromoCopy = defineCopy("sales.challenge", {
  nl: {
    eyebrow: "De Insider Challenge",
    heading: "Raad jij wat ze verdienden?",
    intro:
      "Twee politici, twee transacties. Schat hun winst en ontdek hoe dicht je erbij zit. Meedoen is gratis.",
    button: "Doe mee aan de Challenge",
    prize: {
      label: "Maak kans op",
      figure: "{prize}",
      extra: "plus levenslang toegang tot de app",
    },
  },
});

export type ChallengePromoCopy = CopyOf<typeof challengePromoCopy>;

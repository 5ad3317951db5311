import type { ProblemKinds } from "../problem-wording";

export const privacyProblems = {
  removalWaits: {
    tone: "warning",
    nl: {
      cause:
        "De klok van de server is versprongen, en de bewaartermijn zou nu veel mensen tegelijk wissen: {count}. Dat wacht.",
      remedy: "Controleer de datum en tijd van de server.",
    },
    en: {
      cause:
        "The server’s clock has jumped, and retention would now erase many people at once: {count}. That waits.",
      remedy: "Check the server’s date and time.",
    },
  },
} satisfies ProblemKinds;

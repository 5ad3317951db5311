import type { ProblemKinds } from "../problem-wording";

export const storageProblems = {
  leadsNotStored: {
    tone: "bad",
    nl: {
      cause:
        "Aanmeldingen die sinds {since} niet konden worden opgeslagen: {count} ({code}). De bezoeker is gevraagd het opnieuw te proberen.",
      remedy:
        "Controleer de database en de vrije schijfruimte, en pauzeer je advertenties zolang dit aantal oploopt.",
    },
    en: {
      cause:
        "Signups that could not be stored since {since}: {count} ({code}). The visitor was asked to try again.",
      remedy:
        "Check the database and the free disk space, and pause your ads while this number grows.",
    },
  },
} satisfies ProblemKinds;

import type { ProblemKinds } from "../problem-wording";

export const limitProblems = {
  leadsLimited: {
    tone: "bad",
    nl: {
      cause:
        "Aanmeldingen geweigerd sinds {since}, omdat er te veel van één netwerkadres kwamen: {count}.",
      remedy: "Waren het echte bezoekers, verhoog dan limits.leadsPerMinute.",
    },
    en: {
      cause:
        "Signups refused since {since}, because too many came from one network address: {count}.",
      remedy: "If they were real visitors, raise limits.leadsPerMinute.",
    },
  },
} satisfies ProblemKinds;

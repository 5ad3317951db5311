import type { ProblemKinds } from "../problem-wording";

export const siteProblems = {
  leadsForPageOff: {
    tone: "bad",
    nl: {
      cause:
        "Aanmeldingen geweigerd sinds {since}, omdat hun pagina uit staat: {count}, de laatste op {page}.",
      remedy:
        "Wie de pagina nog open had, kon niet verder. Haal haar uit pagesOff als ze nog nodig is.",
    },
    en: {
      cause:
        "Signups refused since {since}, because their page is switched off: {count}, the last on {page}.",
      remedy:
        "Whoever still had it open could not go on. Take it out of pagesOff if it is still needed.",
    },
  },
  requestsFailed: {
    tone: "bad",
    nl: {
      cause:
        "Verzoeken van bezoekers die sinds {since} op een serverfout uitliepen: {count} ({code}).",
      remedy: "Het logboek heeft de oorzaak, bij ‘A request failed’.",
    },
    en: {
      cause: "Visitors’ requests that ended in a server error since {since}: {count} ({code}).",
      remedy: "The log has the cause, under “A request failed”.",
    },
  },
} satisfies ProblemKinds;

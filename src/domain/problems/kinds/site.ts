import type { ProblemKinds } from "../problem-wording";

export const siteProblems = {
  leadsForPageOff: {
    tone: "bad",
    nl: {
      cause:
        "Aanmeldingen geweigerd sinds {since}, omdat hun pagina uit staat: {count}, de laatste op {page}.",
      remedy:
        "Een script of koppeling stuurt nog aanmeldingen naar die pagina. Zet haar weer aan, of pas de koppeling aan.",
    },
    en: {
      cause:
        "Signups refused since {since}, because their page is switched off: {count}, the last on {page}.",
      remedy:
        "A script or integration still posts signups to that page. Switch it on again, or change the integration.",
    },
  },
  unfilledMacro: {
    tone: "warning",
    href: "/admin/campaigns/link",
    repeatMinutes: 24 * 60,
    nl: {
      cause:
        "Een advertentie is verkeerd ingesteld: het platform vult {macro} in de link naar {page} niet in. Zulke bezoeken: {count}, sinds {since}.",
      remedy:
        "Maak de link opnieuw voor dat platform en plak hem ongewijzigd in de advertentie. Een enkel bezoek kan ook van het advertentievoorbeeld komen.",
    },
    en: {
      cause:
        "An ad is set up wrongly: the platform does not fill in {macro} in its link to {page}. Such visits: {count}, since {since}.",
      remedy:
        "Build the link again for that platform and paste it into the ad unchanged. A visit or two may also come from the ad’s preview.",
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

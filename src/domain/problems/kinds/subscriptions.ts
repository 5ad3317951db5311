import type { ProblemKinds } from "../problem-wording";

export const subscriptionProblems = {
  eventsMissing: {
    tone: "warning",
    nl: {
      cause:
        "{provider} meldt wel betalingen van abonnementen, maar niet alles wat er verder mee gebeurt. Opzeggingen zie je daardoor laat of niet.",
      remedy:
        "Voeg bij {provider} deze events aan je webhook toe: {events}. Deze melding verdwijnt zodra het eerste binnenkomt.",
    },
    en: {
      cause:
        "{provider} reports payments for subscriptions, but not everything else that happens to them. You therefore see cancellations late or not at all.",
      remedy:
        "Add these events to your webhook at {provider}: {events}. This notice goes as soon as the first one arrives.",
    },
  },
} satisfies ProblemKinds;

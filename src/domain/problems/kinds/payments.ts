import type { ProblemKinds, ProblemWording } from "../problem-wording";

function refusedEvents(provider: string, variable: string): ProblemWording {
  return {
    tone: "warning",
    repeatMinutes: 24 * 60,
    nl: {
      cause: `Betaalberichten op naam van ${provider} die sinds {since} zijn geweigerd omdat de handtekening niet klopt: {count}. Zijn ze echt, dan ontbreken die betalingen in je cijfers.`,
      remedy: `Meldt ${provider} mislukte webhooks? Controleer dan ${variable} en de klok van de server, en verstuur ze daar opnieuw. Zo niet, dan hoef je niets te doen. Deze melding verdwijnt bij het eerstvolgende geldige bericht, of een dag na het laatste ongeldige.`,
    },
    en: {
      cause: `Payment events in ${provider}’s name that were refused since {since} for a wrong signature: {count}. If they are real, those payments are missing from your figures.`,
      remedy: `If ${provider} lists failed webhooks, check ${variable} and the server’s clock, and resend them there. If not, there is nothing to do. This notice goes with the next valid event, or a day after the last invalid one.`,
    },
  };
}

export const paymentProblems = {
  stripeRefused: refusedEvents("Stripe", "STRIPE_WEBHOOK_SECRET"),
  whopRefused: refusedEvents("Whop", "WHOP_WEBHOOK_SECRET"),
} satisfies ProblemKinds;

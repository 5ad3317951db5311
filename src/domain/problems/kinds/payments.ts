import type { ProblemKinds, ProblemWording } from "../problem-wording";

function refusedEvents(provider: string, variable: string): ProblemWording {
  return {
    tone: "warning",
    repeatMinutes: 24 * 60,
    nl: {
      cause: `Betaalberichten van ${provider} met een verkeerde handtekening, sinds {since}: {count}.`,
      remedy: `Meldt ${provider} mislukte webhooks, dan mis je betalingen: controleer ${variable} en de klok van de server, en verstuur ze daar opnieuw. Zo niet, dan kwamen ze van iemand anders en verdwijnt deze melding vanzelf.`,
    },
    en: {
      cause: `${provider} payment events with a wrong signature, since {since}: {count}.`,
      remedy: `If ${provider} lists failed webhooks, you are missing payments: check ${variable} and the server’s clock, and resend them there. If not, someone else sent them and this notice will go by itself.`,
    },
  };
}

export const paymentProblems = {
  stripeRefused: refusedEvents("Stripe", "STRIPE_WEBHOOK_SECRET"),
  whopRefused: refusedEvents("Whop", "WHOP_WEBHOOK_SECRET"),
} satisfies ProblemKinds;

import { defineCopy, withNeutralWording } from "~/site/define-copy";
import type { SectionIntro } from "~/ui/section-heading";

export interface SignalPlanCopy {
  name: string;
  period: string;
  points: string[];
  button: string;
  note: string;
  badge?: string;
  saving?: string;
}

export interface SignalPlansCopy extends SectionIntro {
  plans: Record<"trial" | "monthly" | "lifetime", SignalPlanCopy>;
  former: string;
  paypal: string;
  closed: string;
}

const withClaim = defineCopy<SignalPlansCopy>("signals.pricing", {
  en: {
    eyebrow: "Membership",
    heading: "Every plan gets every signal",
    plans: {
      trial: {
        name: "Free Trial",
        period: "for 7 days",
        points: ["Every signal for a week", "The weekly analysis", "Cancel in time, pay nothing"],
        button: "Start free trial",
        note: "Then {trial} a month, {trialVat}, until you cancel.",
      },
      monthly: {
        name: "Monthly",
        period: "per month, {monthlyVat}",
        badge: "Most Popular",
        saving: "Save {monthlyDiscount}",
        points: [
          "An alert for every new filing",
          "Weekly analyses",
          "Private community",
          "30-day money-back guarantee",
        ],
        button: "Join monthly",
        note: "Renews every month until you cancel.",
      },
      lifetime: {
        name: "Lifetime",
        period: "once, {lifetimeVat}",
        points: [
          "Everything in the membership",
          "The price of about {paybackMonths} months",
          "30-day money-back guarantee",
        ],
        button: "Get lifetime access",
        note: "One payment, nothing to renew.",
      },
    },
    former: "Was",
    paypal: "Pay with PayPal",
    closed: "Membership is closed at the moment.",
  },
});

export const signalPlansCopy = withNeutralWording(withClaim, {
  mostPopular: { en: { plans: { monthly: { badge: "" } } } },
});

import type { MailSeries, MailStep, MailText } from "~/domain/mail/mail";
import { de } from "./de";
import { en } from "./en";
import { fr } from "./fr";
import { nl } from "./nl";

export type BuiltInMails = Record<
  | "welcome"
  | "entry"
  | "waitlist"
  | `signup${"How" | "Questions" | "Fit"}`
  | `checkout${"Reminder" | "Questions"}`
  | `cancelled${"Feedback" | "Return"}`,
  MailText
>;

function step(name: string, afterHours: number, mail: keyof BuiltInMails): MailStep {
  return { name, afterHours, texts: { nl: nl[mail], en: en[mail], fr: fr[mail], de: de[mail] } };
}

const day = 24;

/**
 * The texts hold for any plan, and name no price, guarantee or deadline. The frame of a mail adds
 * the offer as it stands when the mail goes.
 */
export const builtInSeries: readonly MailSeries[] = [
  { name: "welcome", isEnabled: true, steps: [step("welcome", 0, "welcome")] },
  { name: "entry", isEnabled: true, steps: [step("entry", 0, "entry")] },
  { name: "waitlist", isEnabled: true, steps: [step("open", 0, "waitlist")] },
  {
    name: "signup",
    isEnabled: false,
    steps: [
      step("how", day, "signupHow"),
      step("questions", 3 * day, "signupQuestions"),
      step("fit", 7 * day, "signupFit"),
    ],
  },
  {
    name: "checkout",
    isEnabled: false,
    steps: [
      step("reminder", 2, "checkoutReminder"),
      step("questions", 2 * day, "checkoutQuestions"),
    ],
  },
  {
    name: "cancelled",
    isEnabled: false,
    steps: [
      // They have only just left, so this one sells nothing.
      { ...step("feedback", 3 * day, "cancelledFeedback"), link: "/support" },
      step("return", 30 * day, "cancelledReturn"),
    ],
  },
];

import { defineSection } from "~/site/define-section";
import { listedOwnPlans } from "~/site/features/pricing/plan-wording";
import { choice } from "~/site/options";
import { holidayFaq, lifetimeFaq, salesFaq } from "./campaigns.copy";
import { landingFaq } from "./landing.copy";
import { ownPlansFaq } from "./own-plans.copy";
import { supportFaq } from "./support.copy";
import { Faq } from "./view";

const wordings = {
  membership: landingFaq,
  signup: salesFaq,
  lifetime: lifetimeFaq,
  holiday: holidayFaq,
  support: supportFaq,
};

export default defineSection({
  label: { nl: "Veelgestelde vragen", en: "Frequent questions" },
  group: "content",
  options: {
    about: choice(
      { nl: "Onderwerp", en: "Subject" },
      {
        membership: { nl: "Lidmaatschap", en: "Membership" },
        signup: { nl: "Aanmelden", en: "Signing up" },
        lifetime: { nl: "Levenslang", en: "Lifetime" },
        holiday: { nl: "Vakantiegeld", en: "Holiday pay" },
        support: { nl: "Support", en: "Support" },
      },
    ),
  },
  wording: ({ about }) => [wordings[about]],
  load(page, { about }) {
    const prices = about === "support" ? page.listPrices() : undefined;
    const { items, ...copy } = page.copy(wordings[about], prices);
    // A question with several answers stays, with the first that holds now.
    const questions = items.flatMap(({ question, ...item }) => {
      const answer = "answer" in item ? item.answer : item.answers[0];
      return answer ? { question, answer } : [];
    });
    const own = about === "lifetime" || about === "holiday" ? [] : listedOwnPlans(page, prices);
    if (own.length > 0) {
      const answer = own.map(({ line, renewal }) => `${line} ${renewal}`).join(" ");
      questions.push({ question: page.copy(ownPlansFaq).question, answer });
    }
    return { copy, questions };
  },
  View: Faq,
});

import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { holidayFaq, lifetimeFaq, salesFaq } from "./campaigns.copy";
import { landingFaq } from "./landing.copy";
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
  options: { about: v.picklist(["membership", "signup", "lifetime", "holiday", "support"]) },
  load(page, { about }) {
    const { items, ...copy } = page.copy(
      wordings[about],
      about === "support" ? page.listPrices() : {},
    );
    // A question with several answers stays, with the first that holds now.
    const questions = items.flatMap(({ question, ...item }) => {
      const answer = "answer" in item ? item.answer : item.answers[0];
      return answer ? { question, answer } : [];
    });
    return { copy, questions };
  },
  View: Faq,
});

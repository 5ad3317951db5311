import { defineSection } from "~/site/define-section";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { membershipPlans } from "~/site/features/pricing/load-pricing";
import { pagePlans } from "~/site/features/pricing/page-plans";
import { howItWorksCopy, withoutChoiceCopy } from "./copy";
import { HowItWorks } from "./view";

export default defineSection({
  label: { nl: "Hoe het werkt", en: "How it works" },
  group: "content",
  load(page) {
    const copy = page.copy(howItWorksCopy);
    const [first] = copy.steps;
    const plans = page.onSale(pagePlans(page));
    if (plans.length === 0) copy.heading = page.copy(whileClosedCopy).stepsHeading;
    // Our first step names our two plans. The operator's own wording is left as it is.
    const isOurs =
      !page.settings.texts[`${page.language}.${howItWorksCopy.key}.steps.0.description`];
    if (first && isOurs && plans.join() !== membershipPlans.join()) {
      first.description = page.copy(withoutChoiceCopy);
    }
    return { copy };
  },
  View: HowItWorks,
});

import { defineSection } from "~/site/define-section";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { membershipPlans } from "~/site/features/pricing/load-pricing";
import { howItWorksCopy, withoutChoiceCopy } from "./copy";
import { HowItWorks } from "./view";

export default defineSection({
  load(page) {
    const copy = page.copy(howItWorksCopy);
    const [first] = copy.steps;
    const plans = page.onSale(membershipPlans);
    if (plans.length === 0) copy.heading = page.copy(whileClosedCopy).stepsHeading;
    // Our first step names both plans. The operator's own wording is left as it is.
    const isOurs =
      !page.settings.texts[`${page.language}.${howItWorksCopy.key}.steps.0.description`];
    if (first && isOurs && plans.length < membershipPlans.length) {
      first.description = page.copy(withoutChoiceCopy);
    }
    return { copy };
  },
  View: HowItWorks,
});

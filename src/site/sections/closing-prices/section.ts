import { defineSection } from "~/site/define-section";
import { loadJoin } from "~/site/features/offer-lock/load-join";
import { membershipPlans } from "~/site/features/pricing/load-pricing";
import { closingCopy } from "./copy";
import { ClosingPrices } from "./view";

export default defineSection({
  sells: () => membershipPlans,
  load(page) {
    const join = loadJoin(page);
    return join && { copy: page.copy(closingCopy), join };
  },
  View: ClosingPrices,
});

import { isTrial } from "~/domain/catalogue/plans";
import { defineSection } from "~/site/define-section";
import { loadJoin } from "~/site/features/offer-lock/load-join";
import { membershipPlans } from "~/site/features/pricing/load-pricing";
import { shownPlans } from "~/site/features/pricing/page-plans";
import { planWording } from "~/site/features/pricing/plan-wording";
import { chosenPlans } from "~/site/options";
import { closingCopy } from "./copy";
import { ClosingPrices } from "./view";

export default defineSection({
  label: { nl: "Slotoproep bij de video", en: "Closing call for the video" },
  group: "offer",
  options: { plans: chosenPlans },
  sells: ({ plans }, listed) => plans ?? listed,
  needs: ["dual-offer"],
  load(page, { plans }) {
    const join = loadJoin(page);
    if (!join) return undefined;
    const ids = shownPlans(page, plans);
    // Our two lines are left out with their plans.
    const hidden = membershipPlans.filter((id) => !ids.includes(id)).map((id) => [id, null]);
    const { heading, prices } = page.copy(closingCopy, Object.fromEntries(hidden));
    const own = ids
      .filter((id) => !isTrial(id) && id !== "monthly" && id !== "lifetime")
      .flatMap((id) => planWording(page, id) ?? [])
      .map(({ price, vat }) => `${price}, ${vat}`);
    const [first = [], ...rest] = prices;
    return { copy: { heading, prices: [first, own, rest].flat() }, join };
  },
  View: ClosingPrices,
});

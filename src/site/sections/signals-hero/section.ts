import { defineSection } from "~/site/define-section";
import { grantedCopy } from "~/site/features/granted/copy";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { pagePlans } from "~/site/features/pricing/page-plans";
import { signalsHeroCopy } from "./copy";
import { SignalsHero } from "./view";

export default defineSection({
  load(page) {
    const { meta, hero } = page.copy(signalsHeroCopy);
    if (page.onSale(["trial", ...pagePlans(page)]).length === 0) {
      hero.button = page.copy(whileClosedCopy).button;
    }
    const { trades } = page.settings;
    return {
      meta,
      copy: hero,
      hasSample: !page.live || trades.some(({ source }) => source !== undefined),
      granted: page.context.access?.status === "granted" ? page.copy(grantedCopy) : undefined,
    };
  },
  View: SignalsHero,
});

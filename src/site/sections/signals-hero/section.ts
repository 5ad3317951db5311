import { latestTrades } from "~/domain/trades/trades";
import { defineSection } from "~/site/define-section";
import { grantedCopy } from "~/site/features/granted/copy";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { pagePlans } from "~/site/features/pricing/page-plans";
import { signalsHeroCopy } from "./copy";
import { SignalsHero } from "./view";

export default defineSection({
  label: { nl: "Opening na de code", en: "Hero after the code" },
  group: "opening",
  opening: {
    headline: ["signals.hero.heading"],
    accent: ["signals.hero.accent"],
    header: "overlaid",
  },
  needs: ["signal-plans"],
  load(page) {
    const { meta, hero } = page.copy(signalsHeroCopy);
    if (page.onSale(["trial", ...pagePlans(page)]).length === 0) {
      hero.button = page.copy(whileClosedCopy).button;
    }
    return {
      meta,
      copy: hero,
      hasSample:
        page.has("sample-trades") &&
        (!page.live || latestTrades(page.settings, page.context.now).length > 0),
      granted: page.context.access?.status === "granted" ? page.copy(grantedCopy) : undefined,
    };
  },
  View: SignalsHero,
});

import { defineSection } from "~/site/define-section";
import { loadAlert } from "~/site/features/alert/load-alert";
import { loadSoldOut } from "~/site/features/pricing/closed-notice";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { loadOfferedTrial } from "~/site/features/pricing/load-pricing";
import { pagePlans } from "~/site/features/pricing/page-plans";
import { loadSpots } from "~/site/features/spots/load-spots";
import { loadTrades } from "~/site/features/trades/load-trades";
import { heroCopy } from "./copy";
import { loadOnward } from "./onward";
import { Hero } from "./view";

export default defineSection({
  label: { nl: "Opening", en: "Hero" },
  group: "opening",
  opening: {
    headline: ["landing.hero.heading"],
    accent: ["landing.hero.headingAccent"],
    header: "overlaid",
  },
  load(page) {
    const { meta, hero } = page.copy(heroCopy);
    const trial = loadOfferedTrial(page);
    const isOpen = trial !== undefined || page.onSale(pagePlans(page)).length > 0;
    const label = isOpen ? hero.button : page.copy(whileClosedCopy).button;
    const prices = loadOnward(page, label);
    return {
      meta,
      copy: hero,
      trial: trial && { href: trial.href, label: trial.copy.button, renewal: trial.copy.note },
      link: isOpen ? prices : (loadSoldOut(page)?.link ?? prices),
      alert: loadTrades(page, 1) ?? loadAlert(page),
      spots: loadSpots(page),
    };
  },
  View: Hero,
});

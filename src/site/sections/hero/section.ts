import { defineSection } from "~/site/define-section";
import { loadAlert } from "~/site/features/alert/load-alert";
import { loadSpots } from "~/site/features/spots/load-spots";
import { pricesAnchor } from "~/site/options";
import { heroCopy } from "./copy";
import { Hero } from "./view";

export default defineSection({
  options: { pricesAt: pricesAnchor },
  load(page, { pricesAt }) {
    const { meta, hero } = page.copy(heroCopy);
    return {
      meta,
      copy: hero,
      href: `#${pricesAt}`,
      alert: loadAlert(page),
      spots: loadSpots(page),
    };
  },
  View: Hero,
});

import { defineSection } from "~/site/define-section";
import { pricesAnchor } from "~/site/options";
import { exitPopupCopy } from "./copy";
import { ExitPopup } from "./exit-popup.island";

export default defineSection({
  options: { pricesAt: pricesAnchor },
  isOutsideMain: true,
  load(page, { pricesAt }) {
    const copy = page.copy(exitPopupCopy);
    return copy.prices.length > 0 ? { copy, href: `#${pricesAt}` } : undefined;
  },
  View: ExitPopup,
});

import { defineSection } from "~/site/define-section";
import { exitPopupCopy } from "./copy";
import { ExitPopup } from "./exit-popup.island";

export default defineSection({
  label: { nl: "Pop-up bij vertrek", en: "Exit popup" },
  group: "offer",
  isOutsideMain: true,
  appears: {
    nl: "Verschijnt als een bezoeker met een muis de pagina wil verlaten. De pagina moet prijzen hebben.",
    en: "Appears when a visitor with a mouse is about to leave. The page must have prices.",
  },
  load(page) {
    const { pricesAt } = page.context.page;
    const copy = page.copy(exitPopupCopy);
    return pricesAt && copy.prices.length > 0 ? { copy, href: `#${pricesAt}` } : undefined;
  },
  View: ExitPopup,
});

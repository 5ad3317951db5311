import { formatGain } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { loadAlert, traderOf } from "~/site/features/alert/load-alert";
import { exampleCopy } from "./copy";
import { Example } from "./view";

export default defineSection({
  label: { nl: "Eén transactie uitgelegd", en: "One trade explained" },
  group: "proof",
  load(page) {
    const { prices, footnote } = loadAlert(page);
    if (!prices) return undefined;
    const [bought, ended] = prices;
    const change = formatGain(Math.round((ended.cents / bought.cents - 1) * 100), page.language);
    const copy = page.copy(exampleCopy, { who: traderOf(page) });
    return { copy, trade: { bought, ended, footnote, change } };
  },
  View: Example,
});

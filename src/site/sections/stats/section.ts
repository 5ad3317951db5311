import { fill } from "~/domain/text/copy";
import { defineSection } from "~/site/define-section";
import { type StatId, statsCopy } from "./copy";
import { Stats } from "./view";

const statIds: StatId[] = ["members", "investedMillions", "tradesMillions", "return2024"];

export default defineSection({
  label: { nl: "In cijfers", en: "In figures" },
  group: "proof",
  load(page) {
    const { heading, labels, units } = page.copy(statsCopy);
    const stats = statIds.flatMap((id) => {
      const claim = page.claim(id);
      if (!claim) return [];
      const figure = fill(units[id], { figure: claim.text });
      return { id, figure, label: labels[id], footnote: claim.footnote };
    });
    return stats.length > 0 ? { heading, stats } : undefined;
  },
  View: Stats,
});

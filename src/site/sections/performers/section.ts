import { fill } from "~/domain/text/copy";
import { formatWholeEuros } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { performersCopy } from "./copy";
import { type Performer, Performers } from "./view";

const exampleStakeCents = 100_000;

export default defineSection({
  label: { nl: "Uitschieters", en: "Top performers" },
  group: "proof",
  load(page) {
    const copy = page.copy(performersCopy);
    const euros = (cents: number): string => formatWholeEuros(cents, page.language);
    const performers = (["performer1", "performer2", "performer3"] as const).flatMap(
      (id): Performer[] => {
        const profit = page.claim(id);
        if (!profit) return [];
        const highlight = fill(copy.highlight, {
          stake: euros(exampleStakeCents),
          outcome: euros(exampleStakeCents * (1 + profit.value / 100)),
        });
        return [{ ...copy.items[id], id, profit, highlight }];
      },
    );
    return performers.length > 0 ? { copy, performers } : undefined;
  },
  View: Performers,
});

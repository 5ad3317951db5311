import { fill } from "~/domain/text/copy";
import { formatWholeEuros } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { returnsCopy } from "./copy";
import { Returns } from "./view";

const exampleAmountCents = 1_000_000;

/** Both returns, or none: one alone compares nothing. */
export default defineSection({
  label: { nl: "Rendement vergeleken", en: "Returns compared" },
  group: "proof",
  load(page) {
    const politician = page.claim("return2024");
    const traditional = politician && page.claim("market2024");
    if (!politician || !traditional) return undefined;

    const copy = page.copy(returnsCopy);
    const claims = { politician, traditional };
    const returns = (["traditional", "politician"] as const).map((id) => ({
      name: claims[id].name ?? copy.investors[id].name,
      detail: copy.investors[id].detail,
      claim: claims[id],
      outcome: fill(copy.outcome, {
        amount: formatWholeEuros(exampleAmountCents, page.language),
        outcome: formatWholeEuros(exampleAmountCents * (1 + claims[id].value / 100), page.language),
      }),
    }));
    return { copy, returns };
  },
  View: Returns,
});

import { defineSection } from "~/site/define-section";
import { benefitsCopy } from "./copy";
import { Benefits } from "./view";

export default defineSection({
  label: { nl: "Waarom het werkt", en: "Why it works" },
  group: "content",
  anchor: () => "benefits",
  load(page) {
    const copy = page.copy(benefitsCopy);
    const politician = page.claim("return2024");
    const market = politician && page.claim("market2024");
    return { copy, comparison: politician && market && { politician, market } };
  },
  View: Benefits,
});

import { defineSection } from "~/site/define-section";
import { casesCopy } from "./copy";
import { Cases } from "./view";

export default defineSection({
  load(page) {
    const cases = (["case1", "case2", "case3"] as const).flatMap((id) => {
      const profit = page.claim(id);
      return profit ? { id, profit } : [];
    });
    return cases.length > 0 ? { copy: page.copy(casesCopy), cases } : undefined;
  },
  View: Cases,
});

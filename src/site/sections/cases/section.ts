import { tellsExample } from "~/site/define-copy";
import { defineSection } from "~/site/define-section";
import { casesCopy } from "./copy";
import { Cases } from "./view";

const storyDrawings = { case1: "contract", case2: "mine", case3: "radar" } as const;
const neutralDrawings = { case1: "filing", case2: "search", case3: "phone" } as const;

export default defineSection({
  label: { nl: "Cases", en: "Cases" },
  group: "proof",
  load(page) {
    const cases = (["case1", "case2", "case3"] as const).flatMap((id) => {
      const profit = page.claim(id);
      const isOurStory = tellsExample(casesCopy, id, page.language, page.settings);
      const drawing = (isOurStory ? storyDrawings : neutralDrawings)[id];
      return profit ? { id, profit, drawing } : [];
    });
    return cases.length > 0 ? { copy: page.copy(casesCopy), cases } : undefined;
  },
  View: Cases,
});

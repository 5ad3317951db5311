import { defineSection } from "~/site/define-section";
import { companyCopy } from "./copy";
import { Company } from "./view";

export default defineSection({
  load(page) {
    const copy = page.copy(companyCopy);
    return { meta: copy.meta, copy };
  },
  View: Company,
});

import { defineSection } from "~/site/define-section";
import { companyCopy } from "./copy";
import { Company } from "./view";

export default defineSection({
  label: { nl: "Bedrijfsgegevens", en: "Company details" },
  group: "opening",
  opening: { headline: ["company.heading"], header: "overlaid" },
  load(page) {
    const copy = page.copy(companyCopy);
    return { meta: copy.meta, copy };
  },
  View: Company,
});

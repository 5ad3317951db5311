import { defineSection } from "~/site/define-section";
import { supportCopy } from "./copy";
import { Support } from "./view";

export default defineSection({
  label: { nl: "Support", en: "Support" },
  group: "opening",
  opening: { headline: ["support.heading"], header: "overlaid" },
  load(page) {
    const copy = page.copy(supportCopy);
    return {
      meta: copy.meta,
      copy,
      email: page.settings.company.supportEmail,
      hasFaq: page.has("faq"),
    };
  },
  View: Support,
});

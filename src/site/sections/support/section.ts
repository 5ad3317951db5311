import { defineSection } from "~/site/define-section";
import { supportCopy } from "./copy";
import { Support } from "./view";

export default defineSection({
  load(page) {
    const copy = page.copy(supportCopy);
    return { meta: copy.meta, copy, email: page.settings.company.supportEmail };
  },
  View: Support,
});

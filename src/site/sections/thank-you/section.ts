import { defineSection } from "~/site/define-section";
import { thankYouCopy } from "./copy";
import { ThankYou } from "./view";

export default defineSection({
  label: { nl: "Bedankt", en: "Thank you" },
  group: "opening",
  opening: { headline: ["thank-you.heading"], header: "overlaid" },
  load(page) {
    const copy = page.copy(thankYouCopy);
    return { meta: copy.meta, copy, email: page.settings.company.supportEmail };
  },
  View: ThankYou,
});

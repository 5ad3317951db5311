import { defineSection } from "~/site/define-section";
import { whyNowCopy } from "./copy";
import { WhyNow } from "./view";

export default defineSection({
  label: { nl: "Waarom nu (vakantiegeld)", en: "Why now (holiday pay)" },
  group: "content",
  load: (page) => (page.offer("holiday").closed ? undefined : { copy: page.copy(whyNowCopy) }),
  View: WhyNow,
});

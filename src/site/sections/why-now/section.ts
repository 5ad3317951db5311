import { defineSection } from "~/site/define-section";
import { whyNowCopy } from "./copy";
import { WhyNow } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(whyNowCopy) }),
  View: WhyNow,
});

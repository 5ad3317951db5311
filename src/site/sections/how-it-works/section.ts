import { defineSection } from "~/site/define-section";
import { howItWorksCopy } from "./copy";
import { HowItWorks } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(howItWorksCopy) }),
  View: HowItWorks,
});

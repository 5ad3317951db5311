import { defineSection } from "~/site/define-section";
import { loadAlert } from "~/site/features/alert/load-alert";
import { memberBenefitsCopy } from "./copy";
import { MemberBenefits } from "./view";

export default defineSection({
  label: { nl: "Wat leden krijgen", en: "What members get" },
  group: "content",
  anchor: () => "benefits",
  load: (page) => ({ copy: page.copy(memberBenefitsCopy), alert: loadAlert(page) }),
  View: MemberBenefits,
});

import { defineSection } from "~/site/define-section";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { gapCopy } from "./copy";
import { InformationGap } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(gapCopy), ...page.copy(signupButtonCopy) }),
  View: InformationGap,
});

import { defineSection } from "~/site/define-section";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { formSections } from "~/site/features/signup-button/signup-button";
import { gapCopy } from "./copy";
import { InformationGap } from "./view";

export default defineSection({
  label: { nl: "Wie weet het wanneer", en: "Who knows when" },
  group: "content",
  needs: formSections,
  load: (page) => ({ copy: page.copy(gapCopy), ...page.copy(signupButtonCopy) }),
  View: InformationGap,
});

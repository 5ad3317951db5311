import { defineSection } from "~/site/define-section";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { formSections } from "~/site/features/signup-button/signup-button";
import { aloneOrMemberCopy } from "./copy";
import { AloneOrMember } from "./view";

export default defineSection({
  label: { nl: "Alleen of als lid", en: "Alone or as a member" },
  group: "content",
  anchor: () => "benefits",
  needs: formSections,
  load: (page) => ({ copy: page.copy(aloneOrMemberCopy), ...page.copy(signupButtonCopy) }),
  View: AloneOrMember,
});

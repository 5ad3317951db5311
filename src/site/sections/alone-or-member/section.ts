import { defineSection } from "~/site/define-section";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { aloneOrMemberCopy } from "./copy";
import { AloneOrMember } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(aloneOrMemberCopy), ...page.copy(signupButtonCopy) }),
  View: AloneOrMember,
});

import { defineSection } from "~/site/define-section";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { frontPageCopy } from "./copy";
import { FrontPage } from "./view";

export default defineSection({
  load(page) {
    const { meta, hero } = page.copy(frontPageCopy);
    return { meta, copy: hero, ...page.copy(signupButtonCopy) };
  },
  View: FrontPage,
});

import { defineSection } from "~/site/define-section";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { formSections } from "~/site/features/signup-button/signup-button";
import { frontPageCopy } from "./copy";
import { FrontPage } from "./view";

export default defineSection({
  label: { nl: "Voorpagina", en: "Front page" },
  group: "opening",
  opening: {
    headline: ["sales.hero.heading"],
    accent: ["sales.hero.headingAccent"],
    header: "above",
  },
  needs: formSections,
  load(page) {
    const { meta, hero } = page.copy(frontPageCopy);
    return { meta, copy: hero, ...page.copy(signupButtonCopy) };
  },
  View: FrontPage,
});

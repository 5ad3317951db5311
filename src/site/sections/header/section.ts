import * as v from "valibot";
import { toggle } from "~/domain/settings/values";
import { defineSection } from "~/site/define-section";
import { siteCopy } from "~/site/render/copy";
import { mastheadCopy, navigationCopy } from "./copy";
import { Header } from "./view";

export default defineSection({
  options: {
    /** Adds links to the explanation, to the prices at this anchor, and to the questions. */
    pricesAt: v.optional(v.string()),
    /** A newspaper's masthead on the light background, without a link that leads away. */
    masthead: v.optional(toggle, false),
  },
  isOutsideMain: true,
  load(page, { pricesAt, masthead }) {
    const navigation = pricesAt && page.copy(navigationCopy);
    const { sections, languages } = page.copy(siteCopy);
    return {
      edition: masthead ? page.copy(mastheadCopy).edition : undefined,
      labels: { sections, languages },
      language: page.language,
      translations: page.translations(),
      links: navigation
        ? [
            { href: "#how-it-works", label: navigation.howItWorks },
            { href: `#${pricesAt}`, label: navigation.pricing },
            { href: "#faq", label: navigation.faq },
          ]
        : [],
    };
  },
  View: Header,
});

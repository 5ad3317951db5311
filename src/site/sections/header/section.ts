import { defineSection } from "~/site/define-section";
import { onOff } from "~/site/options";
import { siteCopy } from "~/site/render/copy";
import { mastheadCopy, navigationCopy } from "./copy";
import { Header } from "./view";

export default defineSection({
  label: { nl: "Kopregel met logo", en: "Header with logo" },
  group: "opening",
  options: {
    /** Links to the explanation, the prices and the questions, as far as the page has those. */
    menu: onOff({ nl: "Menu naar de secties", en: "Menu of sections" }),
    /** A newspaper's masthead on the light background, without a link that leads away. */
    masthead: onOff({ nl: "Als krantenkop", en: "As a newspaper's masthead" }),
  },
  isOutsideMain: true,
  wording: ({ masthead }) => [masthead ? mastheadCopy : navigationCopy],
  load(page, { menu, masthead }) {
    const { pricesAt, opensDark, gated } = page.context.page;
    const navigation = menu && !gated && page.copy(navigationCopy);
    const { sections, languages } = page.copy(siteCopy);
    const links = navigation
      ? [
          [page.has("how-it-works") && "how-it-works", navigation.howItWorks],
          [pricesAt, navigation.pricing],
          [page.has("faq") && "faq", navigation.faq],
        ]
      : [];
    return {
      edition: masthead ? page.copy(mastheadCopy).edition : undefined,
      // The reply to a post without scripts opens on its form instead.
      isOverlaid: opensDark && !page.context.outcome,
      labels: { sections, languages },
      language: page.language,
      translations: page.translations(),
      links: links.flatMap(([id, label]) => (id && label ? { href: `#${id}`, label } : [])),
    };
  },
  View: Header,
});

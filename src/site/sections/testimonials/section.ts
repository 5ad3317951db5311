import type { Language } from "~/domain/text/language";
import { defineSection } from "~/site/define-section";
import { number, onOff, shaded, withStandard } from "~/site/options";
import { testimonialsCopy } from "./copy";
import { Testimonials, type TestimonialsProps } from "./view";

const example = /voorbeeld|example|exemple|beispiel/i;

/** The label may be reworded. Ours goes before one that no longer says "example". */
function labelOf(reworded: string, language: Language): string {
  const ours = testimonialsCopy.translations[language]?.exampleLabel;
  return example.test(reworded) ? reworded : [ours, reworded].filter(Boolean).join(" · ");
}

/** The operator's own. A preview without any shows labelled examples; a live funnel shows none. */
export default defineSection({
  label: { nl: "Ervaringen", en: "Testimonials" },
  group: "proof",
  options: {
    limit: withStandard(number({ nl: "Hoogste aantal", en: "Most to show" }, 12), 3),
    shaded,
    ownOnly: onOff({ nl: "Geen voorbeelden tonen", en: "Show no examples" }),
  },
  load(page, { limit, shaded, ownOnly }): TestimonialsProps | undefined {
    const { examples, exampleLabel, ...copy } = page.copy(testimonialsCopy);
    const own = page.settings.testimonials.filter(({ language }) => language === page.language);
    if (own.length > 0) return { copy, shaded, items: own.slice(0, limit) };
    if (page.live || ownOnly || examples.length === 0) return undefined;
    const label = labelOf(exampleLabel, page.language);
    return { copy, shaded, items: examples.slice(0, limit), exampleLabel: label };
  },
  View: Testimonials,
});

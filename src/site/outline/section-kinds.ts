import * as v from "valibot";
import { listedPlans } from "~/domain/catalogue/market-plans";
import type { SectionKind, SectionOption } from "~/domain/site/outline";
import { marketOf, type Page, type SectionData } from "~/domain/site/page";
import type { PageContext } from "~/domain/site/page-context";
import { pageLimits } from "~/domain/site/page-entry";
import type { Section } from "~/site/define-section";
import { fixedOptions } from "~/site/entries/check-sections";
import { checkSectionList } from "~/site/entries/section-rules";
import { fieldOf } from "~/site/options";
import { sectionTypes } from "~/site/read-sections";

const none = { value: "", label: { nl: "Geen", en: "None" } };

function allows(page: Page, sections: readonly SectionData[]): boolean {
  let isSound = sections.length <= pageLimits.sections;
  checkSectionList(page, sections, () => {
    isSound = false;
  });
  return isSound;
}

/** The options with the values that this page can take. One without any is left out. */
function optionsFor(
  { page, site }: PageContext,
  type: string,
  { options = {}, sells }: Section,
): SectionOption[] {
  const present = page.sections.find((data) => data.type === type);
  const others = page.sections.filter((data) => data !== present);
  const fixed = fixedOptions({ type });
  return Object.entries(options).flatMap(([name, schema]): SectionOption | [] => {
    const field = fieldOf(schema);
    if (!field || fixed.includes(name)) return [];
    const fits = (value: unknown): boolean =>
      allows(page, [...others, { ...present, type, [name]: value }]);
    const option = { name, standard: v.getDefault(schema) as SectionOption["standard"] };
    if (field.type === "plans") {
      const standard = sells?.({}, listedPlans(site.settings, marketOf(page))).join();
      return { name, standard, ...field };
    }
    if (field.type !== "choice") {
      // Of a section's toggles, only one that brings wording of its own may not fit.
      const isBarred = field.type === "toggle" && fits(false) && !fits(true);
      return isBarred ? [] : { ...option, ...field };
    }
    const choices = field.choices.filter(({ value }) => fits(value));
    const mayBeEmpty = schema.type === "optional" && option.standard === undefined;
    return { ...option, ...field, choices: mayBeEmpty ? [none, ...choices] : choices };
  });
}

/** A new section, with the first choice for each option that it must have. */
function newSection(type: string, options: SectionOption[]): SectionData {
  const chosen = options.flatMap((option) => {
    const value = option.type === "choice" && option.choices[0]?.value;
    return value && option.standard === undefined ? [[option.name, value]] : [];
  });
  return { type, ...Object.fromEntries(chosen) };
}

export function sectionKinds(context: PageContext): SectionKind[] {
  const { page } = context;
  return [...sectionTypes].flatMap(([type, definition]): SectionKind | [] => {
    const { label, group, isRepeatable } = definition;
    const options = optionsFor(context, type, definition);
    const initial = { ...newSection(type, options), ...definition.initial };
    const without = page.sections.filter((data) => data.type !== type);
    const canBeAdded = allows(page, [...page.sections, initial]);
    if (!canBeAdded && without.length === page.sections.length) return [];
    return {
      type,
      label,
      group,
      options,
      isRepeatable,
      initial: canBeAdded ? initial : undefined,
      isRequired: allows(page, without) ? undefined : true,
    };
  });
}

import * as v from "valibot";
import { planIds } from "~/domain/catalogue/plans";
import type { PageData } from "~/domain/site/page";
import type { Section } from "./define-section";

const definitions = import.meta.glob<Section>("./sections/*/section.ts", {
  eager: true,
  import: "default",
});

/** What a page may set on a section of any type. */
const commonOptions = {
  type: v.string(),
  /** The section folds away once this plan has closed. */
  needsPlan: v.optional(v.picklist(planIds)),
};

export interface PlacedSection {
  definition: Section;
  options: v.InferOutput<v.ObjectSchema<typeof commonOptions, undefined>>;
}

/** A page's sections, with their options checked and completed. Throws on a mistake. */
export function readSections({ path, sections, form }: PageData): PlacedSection[] {
  return sections.map((data, index) => {
    const place = `Section ${index + 1} of ${path} (${data.type})`;
    const definition = definitions[`./sections/${data.type}/section.ts`];
    if (!definition) throw new Error(`${place} is of no known type.`);
    if (definition.hasForm && !form) throw new Error(`${place} needs a page with a form.`);
    const result = v.safeParse(v.strictObject({ ...definition.options, ...commonOptions }), data);
    if (!result.success)
      throw new Error(`${place} has a wrong option.\n${v.summarize(result.issues)}`);
    return { definition, options: result.output };
  });
}

import * as v from "valibot";
import { planIdSchema } from "~/domain/settings/plans";
import type { PageData, SectionData } from "~/domain/site/page";
import type { Section } from "./define-section";

const files = import.meta.glob<Section>("./sections/*/section.ts", {
  eager: true,
  import: "default",
});

/** Every section by its type, which is the name of its folder. */
export const sectionTypes: ReadonlyMap<string, Section> = new Map(
  Object.entries(files).map(([file, definition]) => [file.split("/")[2] ?? "", definition]),
);

/** What a page may set on a section of any type. */
const commonOptions = {
  type: v.string(),
  texts: v.optional(v.record(v.string(), v.string())),
  /** The section folds away once this plan has closed. */
  needsPlan: v.optional(planIdSchema),
};

type OptionsSchema = v.StrictObjectSchema<typeof commonOptions, undefined>;

export interface PlacedSection {
  definition: Section;
  options: v.InferOutput<OptionsSchema>;
}

/** A site of 500 pages reads some thousands of sections, so each type's schema is made once. */
const schemas = new Map<Section, OptionsSchema>();

export function parseOptions(
  definition: Section,
  data: SectionData,
): v.SafeParseResult<OptionsSchema> {
  const schema =
    schemas.get(definition) ?? v.strictObject({ ...definition.options, ...commonOptions });
  schemas.set(definition, schema);
  return v.safeParse(schema, data);
}

/** A page's sections, with their options checked and completed. Throws on a mistake. */
export function readSections({ path, sections, form }: PageData): PlacedSection[] {
  return sections.map((data, index) => {
    const place = `Section ${index + 1} of ${path} (${data.type})`;
    const definition = sectionTypes.get(data.type);
    if (!definition) throw new Error(`${place} is of no known type.`);
    if (definition.hasForm && !form) throw new Error(`${place} needs a page with a form.`);
    const result = parseOptions(definition, data);
    if (!result.success)
      throw new Error(
        `${place} has a wrong option: ${JSON.stringify(data)}\n${v.summarize(result.issues)}`,
      );
    return { definition, options: result.output };
  });
}

/** As they are written, except that a gate comes first and a sticky bar last. */
export function inPageOrder(sections: readonly PlacedSection[]): PlacedSection[] {
  const rank = ({ definition: { isGate, staysLast } }: PlacedSection): number =>
    isGate ? 0 : staysLast ? 2 : 1;
  return sections.toSorted((one, other) => rank(one) - rank(other));
}

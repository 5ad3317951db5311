import { mistakeOf } from "~/domain/settings/mistakes";
import type { PageData, SectionData } from "~/domain/site/page";
import { parseOptions, sectionTypes } from "~/site/read-sections";
import type { Refuse } from "./refuse";

/** The sections of an entry, each of which must be known and have options that it can read. */
export function checkSections(
  _start: PageData,
  sections: readonly SectionData[],
  refuse: Refuse,
): readonly SectionData[] {
  for (const [index, data] of sections.entries()) {
    const definition = sectionTypes.get(data.type);
    if (!definition) {
      refuse(["sections", index, "type"], {
        nl: `Er is geen sectie "${data.type}".`,
        en: `There is no section "${data.type}".`,
      });
      continue;
    }
    for (const { key, problem } of parseOptions(definition, data).issues?.map(mistakeOf) ?? []) {
      refuse(["sections", index, ...key], problem);
    }
  }
  return sections;
}

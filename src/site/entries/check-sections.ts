import type { PageData, SectionData } from "~/domain/site/page";
import { fieldOf } from "~/site/options";
import { sectionTypes } from "~/site/read-sections";
import type { Refuse } from "./refuse";
import { checkSectionList } from "./section-rules";

/** The options that make an opening the one that its page was drawn with. */
export function fixedOptions({ type }: SectionData): string[] {
  const { opening, options = {} } = sectionTypes.get(type) ?? {};
  const fixed = Object.entries(options)
    .filter(([, schema]) => schema.type !== "optional" || !fieldOf(schema))
    .map(([name]) => name);
  return opening ? [...fixed, "needsPlan"] : [];
}

function withOriginalOptions(start: PageData, data: SectionData, refuse: Refuse): SectionData {
  const definition = sectionTypes.get(data.type);
  if (data.needsPlan && !definition?.opening && (definition?.hasForm || definition?.listsPrices)) {
    refuse(["needsPlan"], {
      nl: "Andere delen van de pagina leiden naar deze sectie, dus die moet blijven staan.",
      en: "Other parts of the page lead to this section, so it has to stay.",
    });
  }
  const original = start.sections.find(({ type }) => type === data.type);
  if (!original || !definition?.opening) return data;
  for (const name of fixedOptions(data)) {
    if (data[name] === undefined || String(data[name]) === String(original[name])) continue;
    refuse([name], {
      nl: `Dit ligt vast met de pagina waarvan ${start.path} uitgaat. Laat het weg.`,
      en: `This is fixed by the page that ${start.path} starts from. Leave it out.`,
    });
  }
  const kept = Object.entries(original).filter(([name]) => fixedOptions(data).includes(name));
  return { ...data, ...Object.fromEntries(kept) };
}

/** The sections of an entry. An opening keeps its fixed options from the original page. */
export function checkSections(
  start: PageData,
  written: readonly SectionData[],
  refuse: Refuse,
): readonly SectionData[] {
  const sections = written.map((data, index) =>
    withOriginalOptions(start, data, (key, problem) =>
      refuse(["sections", index, ...key], problem),
    ),
  );
  checkSectionList(start, sections, (key, problem) => refuse(["sections", ...key], problem));
  return sections;
}

// What a page's list of sections must keep to. The editor offers whatever breaks none of it.
import { mistakeOf } from "~/domain/settings/mistakes";
import type { PageData, SectionData } from "~/domain/site/page";
import { type PlacedSection, parseOptions, sectionTypes } from "~/site/read-sections";
import { copyOfSection } from "~/site/texts";
import type { Problem, Refuse } from "./refuse";

function named(type: string): Problem {
  const label = sectionTypes.get(type)?.label;
  return { nl: `"${label?.nl}" (${type})`, en: `"${label?.en}" (${type})` };
}

const languageNames = {
  nl: { nl: "Nederlands", en: "Dutch" },
  en: { nl: "Engels", en: "English" },
  fr: { nl: "Frans", en: "French" },
  de: { nl: "Duits", en: "German" },
};

/** Whether it belongs on a page that starts from this one, whatever else is in the list. */
function problemWithFit(start: PageData, section: PlacedSection): Problem | undefined {
  const { definition, options } = section;
  const { nl, en } = named(options.type);
  if (definition.opening) {
    if (start.sections.some(({ type }) => type === options.type)) return undefined;
    return {
      nl: `${nl} opent een andere soort pagina. Maak een kopie van een pagina die zo begint.`,
      en: `${en} opens another kind of page. Make a copy of a page that starts with it.`,
    };
  }
  const wording = definition.wording?.(options) ?? copyOfSection(options.type);
  if (!wording.every(({ translations }) => start.language in translations)) {
    const language = languageNames[start.language];
    return {
      nl: `${nl} is zo niet in het ${language.nl} geschreven.`,
      en: `${en} is not written in ${language.en} with these options.`,
    };
  }
  const originals = start.sections.flatMap(({ type }) => sectionTypes.get(type) ?? []);
  if (options.type === "header" && !originals.some(({ opening }) => opening?.header)) {
    return {
      nl: `${nl} past hier niet: deze pagina heeft al een eigen bovenkant.`,
      en: `${en} does not fit here: this page has a top of its own.`,
    };
  }
  if (definition.hasForm && (start.events || originals.some(({ isGate }) => isGate))) {
    return {
      nl: `${nl} past hier niet: deze pagina vraagt zelf al iets van de bezoeker.`,
      en: `${en} does not fit here: this page already asks the visitor for something.`,
    };
  }
  return undefined;
}

function clashes(one: PlacedSection, other: PlacedSection): boolean {
  const [first, second] = [one.definition, other.definition];
  if (first === second) return !first.isRepeatable;
  if ((first.hasForm && second.hasForm) || (first.listsPrices && second.listsPrices)) return true;
  return first.anchor !== undefined && first.anchor(one.options) === second.anchor?.(other.options);
}

/** Whether it goes with the other sections in the list. */
function problemAmong(all: PlacedSection[], section: PlacedSection): Problem | undefined {
  const { definition, options } = section;
  const { nl, en } = named(options.type);
  const rival = all.slice(0, all.indexOf(section)).find((other) => clashes(section, other));
  if (rival?.definition === definition) {
    return { nl: `${nl} staat al op deze pagina.`, en: `${en} is on this page already.` };
  }
  if (rival) {
    const other = named(rival.options.type);
    return {
      nl: `${nl} kan niet samen met ${other.nl} op één pagina.`,
      en: `${en} cannot be on one page with ${other.en}.`,
    };
  }
  const { needs } = definition;
  const isMet = all.some(
    (other) => needs?.includes(other.options.type) && !other.options.needsPlan,
  );
  if (!needs || isMet) return undefined;
  const needed = needs.filter((type) => sectionTypes.has(type)).map(named);
  return {
    nl: `${nl} werkt alleen samen met ${needed.map(({ nl }) => nl).join(" of ")}.`,
    en: `${en} works only together with ${needed.map(({ en }) => en).join(" or ")}.`,
  };
}

function place(data: SectionData, refuse: Refuse): PlacedSection | undefined {
  const definition = sectionTypes.get(data.type);
  if (!definition) {
    const { type } = data;
    refuse(["type"], { nl: `Er is geen sectie "${type}".`, en: `There is no section "${type}".` });
    return undefined;
  }
  const result = parseOptions(definition, data);
  for (const { key, problem } of result.issues?.map(mistakeOf) ?? []) refuse(key, problem);
  return result.success ? { definition, options: result.output } : undefined;
}

/** Refuses, by keys within `sections`, whatever would break a page that starts from this one. */
export function checkSectionList(
  start: PageData,
  sections: readonly SectionData[],
  refuse: Refuse,
): void {
  const placed = sections.map((data, index) =>
    place(data, (key, problem) => refuse([index, ...key], problem)),
  );
  const all = placed.filter((section) => section !== undefined);
  for (const [index, section] of placed.entries()) {
    const problem = section && (problemWithFit(start, section) ?? problemAmong(all, section));
    if (problem) refuse([index, "type"], problem);
  }
  for (const { type } of start.sections) {
    if (!sectionTypes.get(type)?.opening || sections.some((data) => data.type === type)) continue;
    const { nl, en } = named(type);
    refuse([], {
      nl: `${nl} bevat de kop van deze pagina, en kan niet weg.`,
      en: `${en} holds the headline of this page, and cannot be left out.`,
    });
  }
}

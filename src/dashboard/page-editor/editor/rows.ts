import type { Data } from "@puckeditor/core";
import { pairItems } from "~/dashboard/page-editor/draft/pair-items";
import type { OutlineSection, PageOutline, SectionKind } from "~/domain/site/outline";
import type { SectionData } from "~/domain/site/page";

/** A section under the id that Puck knows it by. The id lasts while the editor is open, and is never stored. */
export interface Row {
  id: string;
  data: SectionData;
}

export const rootZone = "root:default-zone";

const typeOf = ({ type }: SectionData): string => type;
let lastId = 0;

/** Gives each section the id that it had, so that the selection follows it through any change. */
export function rowsOf(sections: readonly SectionData[], known: readonly Row[]): Row[] {
  const before = known.map(({ data }) => data);
  const places = pairItems(before, sections, typeOf);
  return sections.map((data, index) => ({
    id: known[places[index] ?? -1]?.id ?? `section-${++lastId}`,
    data,
  }));
}

/** The section of the page that a variant's row stems from. Undefined for one that it added. */
export function originalOf(
  index: number,
  rows: readonly Row[],
  originals: readonly SectionData[],
): SectionData | undefined {
  const sections = rows.map(({ data }) => data);
  return originals[pairItems(originals, sections, typeOf)[index] ?? -1];
}

/** Puck holds the order alone. What a section says stays in the draft. */
export function puckData(rows: readonly Row[]): Data {
  return {
    root: { props: {} },
    content: rows.map(({ id, data }) => ({ type: data.type, props: { id } })),
  };
}

/** The rows after Puck has moved, removed or added one. A new one is `copied`, or else as its kind starts. */
export function rowsFromPuck(
  { content }: Data,
  known: readonly Row[],
  kinds: readonly SectionKind[],
  copied?: SectionData,
): Row[] {
  return content.map(({ type, props: { id } }) => {
    const data = copied ?? kinds.find((kind) => kind.type === type)?.initial ?? { type };
    return known.find((row) => row.id === id) ?? { id, data };
  });
}

/** Each row's part of a rendering, which may be a few keystrokes behind. */
export function renderedParts(
  rows: readonly Row[],
  { sections }: PageOutline,
): (OutlineSection | undefined)[] {
  const dataOf = ({ data }: { data: SectionData }): SectionData => data;
  const places = pairItems(sections.map(dataOf), rows.map(dataOf), typeOf);
  return places.map((place) => sections[place ?? -1]);
}

/** An opening goes to the top, below the header. The rest goes last, but above a sticky bar. */
export function placeForNew({ type, group }: SectionKind, rows: readonly Row[]): number {
  const types = rows.map(({ data }) => data.type);
  if (group === "opening") return type === "header" ? 0 : types.indexOf("header") + 1;
  return types.at(-1) === "sticky-bar" ? types.length - 1 : types.length;
}

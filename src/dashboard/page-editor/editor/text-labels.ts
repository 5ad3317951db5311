import type { DashboardLanguage } from "~/dashboard/shell/language";
import type { OutlineText } from "~/domain/site/outline";
import { textLabelCopy } from "./text-labels.copy";

function lookUp(table: Record<string, string>, part = ""): string | undefined {
  return Object.entries(table).find(([parts]) => parts.split(" ").includes(part))?.[1];
}

/** Reads `timeline.steps.1.title` as "Step 2 · Title". A part that has no name of its own is "Text". */
export function textLabel(key: string, language: DashboardLanguage): string {
  const { text, names, groups } = textLabelCopy[language];
  // The first part names the section, which the panel does already.
  const parts = key.split(".").slice(1);
  const at = parts.findLastIndex((part) => /^\d+$/.test(part));
  const words = parts.filter((part) => !/^\d+$/.test(part));
  const name = lookUp(names, words.at(-1)) ?? lookUp(groups, words.at(-1)) ?? text;
  const groupPart = words.slice(0, -1).findLast((part) => lookUp(groups, part));
  const group = lookUp(groups, groupPart);
  const number = at < 0 ? "" : ` ${Number(parts[at]) + 1}`;
  if (!group) return name + number;
  return groupPart === parts[at - 1]
    ? `${group}${number} · ${name}`
    : `${group} · ${name}${number}`;
}

/** The first words of a wording, enough to know it by. */
function openingOf(wording: string): string {
  const line = wording
    .replace(/\{\w+\}/g, "…")
    .replace(/\s+/g, " ")
    .trim();
  return line.length <= 28 ? line : `${line.slice(0, 27).replace(/[\s.,:…]+\S*$/, "")}…`;
}

/** Adds to each label that occurs more than once what tells it from the others. */
function toldApart(labels: string[], addition: (index: number) => string): string[] {
  return labels.map((label, index) =>
    labels.indexOf(label) === labels.lastIndexOf(label) ? label : label + addition(index),
  );
}

/** A label for each text. Those that would read the same quote their standard wording. */
export function textLabels(
  texts: readonly Pick<OutlineText, "key" | "standard">[],
  language: DashboardLanguage,
): string[] {
  const named = texts.map(({ key }) => textLabel(key, language));
  const quoted = toldApart(named, (index) => {
    const opening = openingOf(texts[index]?.standard ?? "");
    return opening && ` “${opening}”`;
  });
  return toldApart(
    quoted,
    (index) => ` (${quoted.slice(0, index + 1).filter((other) => other === quoted[index]).length})`,
  );
}

import type { DashboardLanguage } from "~/dashboard/shell/language";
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

/** A label for each key, numbered where several would read the same. */
export function textLabels(keys: readonly string[], language: DashboardLanguage): string[] {
  const labels = keys.map((key) => textLabel(key, language));
  return labels.map((label, index) => {
    if (labels.indexOf(label) === labels.lastIndexOf(label)) return label;
    const number = labels.slice(0, index + 1).filter((other) => other === label).length;
    return /\d/.test(label) ? `${label} (${number})` : `${label} ${number}`;
  });
}

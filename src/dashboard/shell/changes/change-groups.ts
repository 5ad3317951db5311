import type { DashboardLanguage } from "~/dashboard/shell/language";
import { compareValues, type Difference } from "~/domain/content/compare";
import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";
import { isLocked } from "~/domain/content/layers";
import { fill } from "~/domain/text/copy";
import { changesCopy } from "./copy";
import { isSecret } from "./settings-vocabulary";
import type { Shown, Vocabulary } from "./vocabulary";

export interface ChangeRow {
  label: string;
  before?: Shown;
  after?: Shown;
  isLocked: boolean;
}

/** What changes in one plan, one section or one entry of a list. */
export interface ChangeGroup {
  heading: string;
  status?: "added" | "removed";
  rows: ChangeRow[];
}

export interface Comparison {
  before: WrittenTree;
  after: WrittenTree;
  locked: WrittenTree;
  vocabulary: Vocabulary;
  language: DashboardLanguage;
}

function valueRow(key: Key, values: (WrittenValue | undefined)[], given: Comparison): ChangeRow {
  const { vocabulary, language } = given;
  const [before, after] = values.map((value): Shown | undefined => {
    if (value !== undefined) return vocabulary.show(key, value, given.after);
    const standard = vocabulary.standard(key, given.after);
    return standard && { ...standard, isStandard: true };
  });
  if (isSecret(key) && after && before?.text === after.text) {
    after.text = fill(changesCopy[language].otherAddress, { host: after.text.replace("/…", "") });
  }
  const label = vocabulary.labels(key, given.after).at(-1) ?? "";
  return { label, before, after, isLocked: isLocked(given.locked, key) };
}

/** An entry that comes or goes, with each of its values. A section's type is in its heading. */
function entryRows(
  key: Key,
  entry: WrittenValue,
  tree: WrittenTree,
  given: Comparison,
): ChangeRow[] {
  return compareValues(undefined, entry, key).flatMap((part) => {
    if (part.kind !== "value" || part.to === undefined) return [];
    if (key[0] === "sections" && part.key[2] === "type") return [];
    const label = given.vocabulary.labels(part.key, tree).at(-1) ?? "";
    const shown = given.vocabulary.show(part.key, part.to, tree);
    const side = tree === given.after ? { after: shown } : { before: shown };
    return [{ label, ...side, isLocked: isLocked(given.locked, key) }];
  });
}

function groupOf(difference: Difference, given: Comparison): ChangeGroup {
  const { vocabulary, language } = given;
  const { key, kind } = difference;
  const tree = kind === "removed" ? given.before : given.after;
  const labels = vocabulary.labels(key, tree);
  if (difference.kind === "value") {
    const heading = labels.slice(0, -1).join(" › ") || vocabulary.top;
    return { heading, rows: [valueRow(key, [difference.from, difference.to], given)] };
  }
  const heading = labels.join(" › ");
  if (difference.kind !== "order") {
    return {
      heading,
      status: difference.kind,
      rows: entryRows(key, difference.entry, tree, given),
    };
  }
  const [before, after] = [difference.from, difference.to].map((list) => ({
    text: list.map((entry, at) => `${at + 1}. ${vocabulary.entryName(key, entry)}`).join("\n"),
  }));
  const label = changesCopy[language].order;
  return { heading, rows: [{ label, before, after, isLocked: isLocked(given.locked, key) }] };
}

/** What differs between two versions of a document, in the operator's words. */
export function changeGroups(given: Comparison): ChangeGroup[] {
  const groups: ChangeGroup[] = [];
  for (const difference of compareValues(given.before, given.after)) {
    const group = groupOf(difference, given);
    const same = groups.find(({ heading, status }) => !status && heading === group.heading);
    if (same && !group.status) same.rows.push(...group.rows);
    else groups.push(group);
  }
  return groups;
}

import type { DashboardLanguage } from "~/dashboard/shell/language";
import { entryFor } from "~/dashboard/shell/setting-names/setting-names";
import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";
import { leavesOf, valueAt } from "~/domain/content/trees";
import type { SectionKind, SectionOption } from "~/domain/site/outline";
import { fill } from "~/domain/text/copy";
import { changesCopy } from "./copy";
import { type Shown, showPlainly, type Vocabulary } from "./vocabulary";

export interface PageFacts {
  kinds: readonly SectionKind[];
  /** What the page's own keys, such as `headline`, are while its entry leaves them out. */
  standard: WrittenTree;
  /** The same for a section's text. */
  standardText(key: string): string | undefined;
}

export function pageVocabulary(facts: PageFacts, language: DashboardLanguage): Vocabulary {
  const copy = changesCopy[language];
  const kindOf = (section: WrittenValue | undefined): SectionKind | undefined =>
    facts.kinds.find(({ type }) => type === valueAt(section, ["type"]));

  function optionAt(key: Key, tree: WrittenTree): SectionOption | undefined {
    const options = key[0] === "sections" ? kindOf(valueAt(tree, key.slice(0, 2)))?.options : [];
    return key.length === 3 ? options?.find(({ name }) => name === key[2]) : undefined;
  }

  function entryName([list]: Key, entry: WrittenValue | undefined): string {
    if (list === "sections") return kindOf(entry)?.label[language] ?? `${valueAt(entry, ["type"])}`;
    const names = leavesOf(valueAt(entry, [list === "ads" ? "when" : "label"]));
    return names.map(([, name]) => name).join(", ");
  }

  function labelAt(key: Key, tree: WrittenTree, isLast: boolean): string | undefined {
    const label = entryFor(copy.pageNames, key) ?? optionAt(key, tree)?.label[language];
    if (label === undefined) return isLast ? key.at(-1) : undefined;
    // An entry's label names its list well enough.
    if (key.length === 1 && !isLast) return undefined;
    return fill(label, {
      name: key.length === 2 ? entryName(key, valueAt(tree, key)) : `${key.at(-1)}`,
    });
  }

  function show(key: Key, value: WrittenValue, tree: WrittenTree): Shown {
    const option = optionAt(key, tree);
    const choices = option?.type === "choice" ? option.choices : [];
    const choice = choices.find((each) => each.value === String(value));
    return choice ? { text: choice.label[language] } : showPlainly(key, value, language);
  }

  function standard(key: Key, tree: WrittenTree): Shown | undefined {
    const [, , part, text = ""] = key;
    const value =
      part === "texts"
        ? facts.standardText(text)
        : (optionAt(key, tree)?.standard ?? valueAt(facts.standard, key));
    return value === undefined || value === "" ? undefined : show(key, value, tree);
  }

  return {
    top: copy.page,
    labels: (key, tree) =>
      key.flatMap((_, at) => labelAt(key.slice(0, at + 1), tree, at === key.length - 1) ?? []),
    entryName,
    show,
    standard,
  };
}

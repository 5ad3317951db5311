import { formatsOf } from "~/dashboard/shell/formats";
import type { DashboardLanguage } from "~/dashboard/shell/language";
import { labelOf } from "~/dashboard/shell/setting-names/setting-names";
import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";
import { isList, leavesOf, valueAt } from "~/domain/content/trees";
import { settingsFrom } from "~/domain/settings/schema";
import { readCents } from "~/domain/settings/spellings";
import { changesCopy } from "./copy";
import { type Shown, showPlainly, type Vocabulary } from "./vocabulary";

const defaults = settingsFrom({}) as unknown as WrittenTree;

function isPrice([group, , plans, , name = ""]: Key): boolean {
  return group === "markets" && plans === "plans" && ["price", "was", "next"].includes(name);
}

/** Whoever knows a webhook's whole address can post to it. */
export function isSecret([group, , name]: Key): boolean {
  return group === "destinations" && name === "url";
}

function entryName(entry: WrittenValue | undefined): string {
  const parts = [["name"], ["politician"], ["stock", "ticker"]];
  return parts.flatMap((key) => valueAt(entry, key) ?? []).join(" ");
}

export function settingsVocabulary(
  texts: ReadonlyMap<string, string>,
  language: DashboardLanguage,
): Vocabulary {
  const { money } = formatsOf(language);

  /** A list's entry and an own plan go by their names, and a text by its language. */
  function labels(key: Key, tree: WrittenTree): string[] {
    if (!labelOf(key, language)) return [key.join(".")];
    return key.flatMap((part, at) => {
      const start = key.slice(0, at + 1);
      if (key[0] === "texts" && at === 1) return show(["language"], part.slice(0, 2)).text;
      const isEntry = isList(valueAt(tree, key.slice(0, at))) || key[at - 1] === "plans";
      return (isEntry && entryName(valueAt(tree, start))) || (labelOf(start, language) ?? []);
    });
  }

  function show(key: Key, value: WrittenValue): Shown {
    const text = String(value).trim();
    if (isSecret(key)) return { text: URL.canParse(text) ? `${new URL(text).host}/…` : "…" };
    const cents = isPrice(key) && readCents(text);
    return cents ? { text: money(cents) } : showPlainly(key, value, language);
  }

  function standard(key: Key): Shown | undefined {
    const value = key[0] === "texts" ? texts.get(key[1] ?? "") : valueAt(defaults, key);
    if (value === undefined || leavesOf(value).length === 0) return undefined;
    if (typeof value !== "number") return show(key, value);
    // Any other figure is kept in a unit that only its own field knows.
    return { text: isPrice(key) ? money(value) : "" };
  }

  return {
    top: changesCopy[language].general,
    labels,
    entryName: (_, entry) => entryName(entry),
    show,
    standard,
  };
}

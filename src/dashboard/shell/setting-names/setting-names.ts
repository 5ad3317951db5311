import type { DashboardLanguage, Translated } from "~/dashboard/shell/language";
import { seriesFieldAddress } from "~/dashboard/shell/mail/addresses";
import type { Key, WrittenTree } from "~/domain/content/documents";
import { seriesAt } from "~/domain/content/mail-documents";
import { valueAt } from "~/domain/content/trees";
import type { Settings } from "~/domain/settings/schema";
import { fill } from "~/domain/text/copy";
import { generalNames } from "./general-copy";
import { mailNames } from "./mail-copy";
import { offerNames } from "./offer-copy";
import { proofNames } from "./proof-copy";

const names: Translated<Record<string, string>> = {
  nl: { ...generalNames.nl, ...offerNames.nl, ...proofNames.nl, ...mailNames.nl },
  en: { ...generalNames.en, ...offerNames.en, ...proofNames.en, ...mailNames.en },
};

/** A dotted key as its parts. The name of a text or a page keeps its own dots. */
export function keyOf(name: string): Key {
  const [, list, rest] = /^(texts|pagesOff)\.(.+)$/.exec(name) ?? [];
  return list && rest ? [list, rest] : name.split(".");
}

/** The first entry whose dotted pattern fits the key. After the first part, a `*` stands for any one. */
export function entryFor<Entry>(table: Record<string, Entry>, key: Key): Entry | undefined {
  const fitting = Object.keys(table).find((pattern) => {
    if (!pattern.startsWith(key[0] ?? "")) return false;
    const parts = pattern.split(".");
    return parts.length === key.length && parts.every((part, at) => [key[at], "*"].includes(part));
  });
  return fitting === undefined ? undefined : table[fitting];
}

/** What the dashboard calls the last part of a key. A part that only groups others has no label. */
export function labelOf(key: Key, language: DashboardLanguage): string | undefined {
  const [label, name = ""] = [entryFor(names[language], key), key.at(-1)];
  return label && fill(label, { name, number: Number(name) + 1 });
}

/** The names of the plans, in the shape that they are written in. */
export function planNames({ markets }: Settings): WrittenTree {
  const named = Object.entries(markets).map(([market, { plans }]) => {
    const names = Object.entries(plans).map(([id, { name = "" }]) => [id, { name }]);
    return [market, { plans: Object.fromEntries(names) }];
  });
  return { markets: Object.fromEntries(named) };
}

/** The labels on the way to a key, from the outermost. An own plan goes by its name in `written`. */
export function labelsOf(key: Key, language: DashboardLanguage, written?: WrittenTree): string[] {
  return key.flatMap((_, at) => {
    const start = key.slice(0, at + 1);
    const name = key[at - 1] === "plans" && valueAt(written, [...start, "name"]);
    return (typeof name === "string" && name) || (labelOf(start, language) ?? []);
  });
}

/** Reads "Dutch market › Monthly › Price". A key that only the file can set reads as it is written. */
export function describeKey(key: Key, language: DashboardLanguage, written?: WrittenTree): string {
  const labels = labelsOf(key, language, written);
  return labels.length > 1 || labelOf(key, language) ? labels.join(" › ") : key.join(".");
}

/** Leads to the screen that holds a dotted key, with its field in focus. */
export function settingAddress(name: string, more: Record<string, string> = {}): string {
  const series = seriesAt(keyOf(name));
  if (series) return seriesFieldAddress(series, keyOf(name).slice(3));
  return `/admin/settings/find?${new URLSearchParams({ field: name, ...more })}`;
}

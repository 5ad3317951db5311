import { type Settings, settingsFrom } from "~/domain/settings/schema";
import { placeholdersIn } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { languages } from "~/domain/text/language";
import { unfilledIn } from "~/domain/text/placeholder-problem";
import type { FoundMistake } from "./read-site";

/** The placeholders that every text may use. Each plan brings its own. */
export function globalPlaceholders(settings: Settings = settingsFrom({})): string[] {
  const names = languages.flatMap((language) =>
    Object.keys(copyValues({ settings, now: 0 }, { language }, { included: "", excluded: "" })),
  );
  return [...new Set(names)];
}

function mistakeIn(key: string, text: string, names: string[]): FoundMistake[] {
  const unfilled = unfilledIn(text, names);
  if (!unfilled) return [];
  const { written, meant, problem } = unfilled;
  const hint = meant ? ` Did you mean "{${meant}}"?` : "";
  const inFile = `nothing fills in ${written} here.${hint} "wolf-funnel texts --placeholders" lists what every text may use.`;
  return [{ key: ["texts", key], problem, inFile }];
}

/** The replaced texts that would show braces to a visitor. */
export function checkPlaceholders(
  settings: Settings,
  builtIn: ReadonlyMap<string, string>,
): FoundMistake[] {
  const withBraces = Object.entries(settings.texts).filter(([, text]) => text.includes("{"));
  const global = withBraces.length > 0 ? globalPlaceholders(settings) : [];
  return withBraces.flatMap(([key, text]) =>
    mistakeIn(key, text, [...placeholdersIn(builtIn.get(key) ?? ""), ...global]),
  );
}

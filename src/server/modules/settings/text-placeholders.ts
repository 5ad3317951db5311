import { settingsFrom } from "~/domain/settings/schema";
import { placeholdersIn } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { nearestChoice } from "./suggestion";

/** The placeholders that every text may use. */
export const globalPlaceholders: readonly string[] = Object.keys(
  copyValues(
    { settings: settingsFrom({}), now: 0 },
    { language: "nl" },
    { included: "", excluded: "" },
  ),
);

/** The first braces in a replacement that a visitor would see, with what they may have meant. */
export function unknownPlaceholder(
  replacement: string,
  builtIn: string,
): { written: string; nearest?: string } | undefined {
  const known = [...placeholdersIn(builtIn), ...globalPlaceholders].map((name) => `{${name}}`);
  for (const [written, name = ""] of replacement.matchAll(/\{+([^{}]*)\}+/g)) {
    if (known.includes(written)) continue;
    return { written, nearest: nearestChoice(`{${name.trim()}}`, known) };
  }
  return undefined;
}

/** Why a replacement would show braces to a visitor; undefined when it would not. */
export function placeholderProblem(replacement: string, builtIn: string): string | undefined {
  const unknown = unknownPlaceholder(replacement, builtIn);
  if (!unknown) return undefined;
  const hint = unknown.nearest ? ` Did you mean "${unknown.nearest}"?` : "";
  return `nothing fills in ${unknown.written} here.${hint} "wolf-funnel texts --placeholders" lists what every text may use.`;
}

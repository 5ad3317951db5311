import { settingsFrom } from "~/domain/settings/schema";
import { placeholdersIn } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { suggestion } from "./suggestion";

/** The placeholders that every text may use. */
export const globalPlaceholders: readonly string[] = Object.keys(
  copyValues(
    { settings: settingsFrom({}), now: 0 },
    { language: "nl" },
    { included: "", excluded: "" },
  ),
);

/** Why a replacement would show braces to a visitor; undefined when it would not. */
export function placeholderProblem(replacement: string, builtIn: string): string | undefined {
  const known = [...placeholdersIn(builtIn), ...globalPlaceholders];
  for (const [written, name = ""] of replacement.matchAll(/\{+([^{}]*)\}+/g)) {
    if (known.some((each) => written === `{${each}}`)) continue;
    const braced = known.map((each) => `{${each}}`);
    const hint = suggestion(`{${name.trim()}}`, braced);
    return `nothing fills in ${written} here.${hint} "wolf-funnel texts --placeholders" lists what every text may use.`;
  }
  return undefined;
}

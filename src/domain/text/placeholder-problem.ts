import { editDistance } from "./edit-distance";

/** Why a text would show braces to a visitor, if it would. */
export function textProblem(
  text: string,
  placeholders: readonly string[],
): { nl: string; en: string } | undefined {
  for (const [written, name = ""] of text.matchAll(/\{+([^{}]{0,60})\}+/g)) {
    if (placeholders.some((known) => written === `{${known}}`)) continue;
    const typed = name.trim().toLowerCase();
    const meant = placeholders.find((known) => editDistance(typed, known.toLowerCase()) <= 2);
    return {
      nl: `${written} wordt hier nergens door ingevuld.${meant ? ` Bedoel je {${meant}}?` : ""}`,
      en: `Nothing fills in ${written} here.${meant ? ` Did you mean {${meant}}?` : ""}`,
    };
  }
  return undefined;
}

import { textsOf } from "~/dashboard/page-editor/draft/page-draft";
import type { OutlineSection, OutlineText, PageOutline } from "~/domain/site/outline";

/**
 * The key of the field that a text is changed in. Our headline may have a second half in the accent
 * colour, which is the second line of the headline's field.
 */
export function fieldKeyOf(
  text: OutlineText,
  { texts, data }: OutlineSection,
  outline: PageOutline,
): string {
  const at = texts.findIndex(({ isHeadline }) => isHeadline);
  const headline = texts[at];
  const wording = textsOf(data)[text.key] ?? text.standard;
  const isSecondHalf =
    texts[at + 1] === text && outline.standard.headline?.endsWith(`\n${wording}`);
  return headline && isSecondHalf ? headline.key : text.key;
}

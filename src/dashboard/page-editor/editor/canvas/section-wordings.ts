import { textsOf } from "~/dashboard/page-editor/draft/page-draft";
import type { Editor } from "~/dashboard/page-editor/editor/context";
import { filledIn } from "~/dashboard/page-editor/editor/filled-in";
import { fieldKeyOf } from "~/dashboard/page-editor/editor/headline-parts";
import type { OutlineSection } from "~/domain/site/outline";
import type { Wording } from "./find-texts";

/** Marks the label of one of the page's own form fields. No text has a key without a dot. */
export const ownField = "field";

/** What a section says on the canvas, each with the key of the field that changes it. */
export function sectionWordings(
  section: OutlineSection,
  { rendering, page, ad, start }: Editor,
): Wording[] {
  const { outline } = rendering;
  const headline = ad?.headline ?? page.headline ?? start.standard.headline;
  const own = textsOf(section.data);
  const texts = section.texts.map((text) => ({
    key: fieldKeyOf(text, section, outline),
    wording: filledIn((text.isHeadline && headline) || (own[text.key] ?? text.standard), outline),
  }));
  const fields = page.fields ?? start.standard.fields ?? [];
  return [...texts, ...fields.map(({ label = "" }) => ({ key: ownField, wording: label }))];
}

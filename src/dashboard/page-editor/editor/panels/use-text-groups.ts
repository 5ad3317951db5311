import { useRef } from "react";
import { textsOf } from "~/dashboard/page-editor/draft/page-draft";
import type { SectionRow } from "~/dashboard/page-editor/editor/context";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { fieldKeyOf } from "~/dashboard/page-editor/editor/headline-parts";
import type { OutlineText } from "~/domain/site/outline";

interface TextGroups {
  inView: OutlineText[];
  /** Such as error messages. They are folded away. */
  others: OutlineText[];
}

/** A section's texts. They keep their places while one is typed in, whatever that does to the page. */
export function useTextGroups({ rendered, data }: SectionRow): TextGroups {
  const { view, rendering } = useEditor();
  const isTyping = view.focused !== undefined;
  const groups = useRef<TextGroups>(undefined);
  if (groups.current && (isTyping || !rendered)) return groups.current;
  const own = textsOf(data);
  const texts =
    rendered?.texts.filter((text) => fieldKeyOf(text, rendered, rendering.outline) === text.key) ??
    [];
  const isInView = ({ key, isVisible, standard }: OutlineText): boolean =>
    isVisible || !standard || key in own || !rendered?.html;
  groups.current = {
    inView: texts.filter(isInView),
    others: texts.filter((text) => !isInView(text)),
  };
  return groups.current;
}

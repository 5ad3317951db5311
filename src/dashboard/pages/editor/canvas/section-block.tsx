import {
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { textsOf } from "~/dashboard/pages/draft/page-draft";
import { useEditor } from "~/dashboard/pages/editor/context";
import { fieldKeyOf } from "~/dashboard/pages/editor/headline-parts";
import { useSections } from "~/dashboard/pages/editor/use-sections";
import { markTexts, textAt } from "./find-texts";

interface SectionBlockProps {
  id: string;
  dragRef: ((element: Element | null) => void) | null;
}

/** Moves an attribute to one element of a section, or takes it away. */
function flag(root: Element | null, name: string, element?: Element | null): void {
  for (const old of root?.querySelectorAll(`[${name}]`) ?? []) old.removeAttribute(name);
  element?.setAttribute(name, "");
}

/** Scrolls the page alone. `scrollIntoView` would also move the editor around the frame. */
function reveal(element: Element | null | undefined): void {
  const frame = element?.ownerDocument.defaultView;
  if (!element || !frame) return;
  const { top, bottom, height } = element.getBoundingClientRect();
  const isInView = Math.min(bottom, frame.innerHeight) - Math.max(top, 0) >= Math.min(height, 80);
  if (!isInView) frame.scrollBy({ top: top - 64 });
}

/** A section's real HTML. It is inert, so its links and forms do nothing, and it gets no script. */
export function SectionBlock({ id, dragRef }: SectionBlockProps): ReactNode {
  const { rows, rendering, page, ad, start, view, look, copy } = useEditor();
  const isSelected = useSections().selected?.id === id;
  const row = rows.find((one) => one.id === id);
  const html = row?.rendered?.html ?? "";
  const content = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ isFlat: false, overhang: 0 });

  useLayoutEffect(() => {
    if (content.current) content.current.innerHTML = html;
  }, [html]);

  const headline = ad?.headline ?? page.headline ?? start.standard.headline;
  const focused = view.focused?.row === id ? view.focused.key : undefined;
  useLayoutEffect(() => {
    const root = content.current;
    if (!root || !row?.rendered) return;
    const { rendered } = row;
    const own = textsOf(rendered.data);
    const texts = rendered.texts.map((text) => ({
      key: fieldKeyOf(text, rendered, rendering.outline),
      wording: (text.isHeadline && headline) || (own[text.key] ?? text.standard),
    }));
    // While typing, the rendering is behind, and its marks still hold.
    if (!focused || !root.querySelector("[data-text]")) markTexts(root, texts);
    const marked = [...root.querySelectorAll("[data-text]")];
    const element = marked.find((one) => one.getAttribute("data-text") === focused);
    flag(root, "data-focused", element);
    reveal(element);
  }, [row?.rendered, headline, focused]);

  // A header lies over the next section, and a popup takes no room. Both still need a handle.
  useLayoutEffect(() => {
    const isFlat = content.current?.offsetHeight === 0;
    setSize({ isFlat, overhang: isFlat ? (content.current?.scrollHeight ?? 0) : 0 });
  }, [html, view.width]);

  const isRendered = row?.rendered !== undefined;
  useEffect(() => {
    if (isSelected && isRendered) reveal(content.current?.parentElement);
  }, [isSelected, isRendered]);

  const pointed = ({ currentTarget, clientX, clientY }: MouseEvent): HTMLElement | undefined =>
    textAt(currentTarget, clientX, clientY);
  return (
    <div
      ref={dragRef}
      className="editor-section"
      style={
        size.overhang ? { height: size.overhang, marginBottom: -size.overhang, zIndex: 10 } : {}
      }
      onPointerMove={(event) => flag(content.current, "data-pointed", pointed(event))}
      onPointerLeave={() => flag(content.current, "data-pointed")}
      onClickCapture={(event) => {
        const key = pointed(event)?.dataset.text;
        const clicked = key ? { row: id, key } : undefined;
        look({ tab: "content", isPanelOpen: true, isAdding: false, ad: undefined, clicked });
      }}
    >
      <div ref={content} inert className="editor-content" />
      {size.isFlat && !size.overhang && (
        <p className="editor-strip">
          <b>{row?.label}</b>
          {isRendered && ` · ${row.rendered?.note?.[start.language] ?? copy.canvas.offScreen}`}
        </p>
      )}
    </div>
  );
}

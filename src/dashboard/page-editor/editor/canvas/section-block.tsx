import {
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";

import { problemsUnder, useEditor } from "~/dashboard/page-editor/editor/context";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";
import { markTexts, textAt } from "./find-texts";
import { reveal } from "./reveal";
import { ownField, sectionWordings } from "./section-wordings";

interface SectionBlockProps {
  id: string;
  dragRef: ((element: Element | null) => void) | null;
}

export const sectionHintId = "editor-hint";

function point(root: Element, element?: Element): void {
  for (const marked of root.querySelectorAll("[data-text]"))
    marked.toggleAttribute("data-pointed", marked === element);
}

/** A section's real HTML. It is inert, so its links and forms do nothing, and it gets no script. */
export function SectionBlock({ id, dragRef }: SectionBlockProps): ReactNode {
  const editor = useEditor();
  const { rows, rendering, start, view, look, copy } = editor;
  const { selected, select } = useSections();
  const isSelected = selected?.id === id;
  const row = rows.find((one) => one.id === id);
  const html = row?.rendered?.html ?? "";
  const content = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ isFlat: false, overhang: 0 });

  useLayoutEffect(() => {
    if (content.current) content.current.innerHTML = html;
  }, [html]);

  const focused = view.focused?.row === id ? view.focused.key : undefined;
  useLayoutEffect(() => {
    const root = content.current;
    if (!root || !row?.rendered) return;
    // While typing, the rendering is behind, and its marks still hold.
    if (!focused || !root.querySelector("[data-text]"))
      markTexts(root, sectionWordings(row.rendered, editor));
    const marked = [...root.querySelectorAll<HTMLElement>("[data-text]")];
    const shown = marked.filter((one) => one.dataset.text === focused && one.offsetParent);
    for (const element of marked) element.toggleAttribute("data-focused", shown.includes(element));
    reveal(shown[0]);
  }, [row?.rendered, focused]);

  // A header lies over the next section, and a popup takes no room. Both still need a handle.
  useLayoutEffect(() => {
    const isFlat = content.current?.offsetHeight === 0;
    setSize({ isFlat, overhang: isFlat ? (content.current?.scrollHeight ?? 0) : 0 });
  }, [html, view.width]);

  const isRendered = row?.rendered !== undefined;
  useEffect(() => {
    if (isSelected && isRendered) reveal(content.current?.parentElement);
  }, [isSelected, isRendered]);

  const [problem] = problemsUnder(rendering, "sections", String(row?.index));
  const note =
    problem ?? (isRendered && (row.rendered?.note?.[start.language] ?? copy.canvas.offScreen));

  function open(key?: string): void {
    const tab = key === ownField ? "form" : "content";
    const clicked = key && key !== ownField ? { row: id, key } : undefined;
    look({ tab, clicked, isPanelOpen: true, isAdding: false, ad: undefined });
  }

  const pointed = ({ currentTarget, clientX, clientY }: MouseEvent): HTMLElement | undefined =>
    textAt(currentTarget, clientX, clientY);
  return (
    // biome-ignore lint/a11y/useSemanticElements: A button cannot hold a section, and Puck cannot drag one.
    <div
      ref={dragRef}
      className="editor-section"
      role="button"
      tabIndex={0}
      aria-label={row?.label}
      aria-roledescription={copy.sections.role}
      aria-describedby={sectionHintId}
      onKeyDown={({ key }) => {
        if (key !== "Enter" && key !== " ") return;
        select(row?.index);
        open();
      }}
      style={
        size.overhang ? { height: size.overhang, marginBottom: -size.overhang, zIndex: 10 } : {}
      }
      onPointerMove={(event) => point(event.currentTarget, pointed(event))}
      onPointerLeave={(event) => point(event.currentTarget)}
      onClickCapture={(event) => open(pointed(event)?.dataset.text)}
    >
      <div ref={content} inert className="editor-content" />
      {size.isFlat && !size.overhang && (
        <p className="editor-strip">
          <b>{row?.label}</b>
          {note && ` · ${note}`}
        </p>
      )}
    </div>
  );
}

import { Drawer } from "@puckeditor/core";
import type { ReactNode } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { placeForNew } from "~/dashboard/page-editor/editor/rows";
import { SectionIcon } from "~/dashboard/page-editor/editor/section-icon";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";
import type { SectionKind } from "~/domain/site/outline";

/** Puck makes a button of the tile, but only drags it. A real button inside could not be dragged. */
export function KindTile({ kind, hintId }: { kind: SectionKind; hintId: string }): ReactNode {
  const { copy, start, rows } = useEditor();
  const { add } = useSections();
  const addThis = (): void => add(kind.type, placeForNew(kind, rows));

  function describe(face: HTMLElement | null): void {
    const tile = face?.closest<HTMLElement>("[data-puck-drawer-item]");
    // Puck draws a second tile, which stays behind during a drag.
    if (!tile?.dataset.testid) return void tile?.setAttribute("aria-hidden", "true");
    tile.setAttribute("aria-describedby", hintId);
    tile.setAttribute("aria-roledescription", copy.sections.role);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The events come from Puck's button.
    <div onClick={addThis} onKeyDown={({ key }) => (key === "Enter" || key === " ") && addThis()}>
      <Drawer.Item name={kind.type}>
        {() => (
          <span
            ref={describe}
            className="flex h-14 cursor-pointer items-center gap-2 rounded-[0.625rem] border bg-surface px-2.5 font-sans text-[0.8125rem] leading-tight hover:border-field hover:bg-light"
          >
            <SectionIcon kind={kind} />
            {kind.label[start.language]}
          </span>
        )}
      </Drawer.Item>
    </div>
  );
}

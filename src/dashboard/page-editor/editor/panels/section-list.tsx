import { EyeOff, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { problemsUnder, type SectionRow, useEditor } from "~/dashboard/page-editor/editor/context";
import { IconButton } from "~/dashboard/page-editor/editor/controls/icon-button";
import { SectionIcon } from "~/dashboard/page-editor/editor/section-icon";
import { useSectionButtons } from "~/dashboard/page-editor/editor/use-section-buttons";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";

function RowButtons({ row }: { row: SectionRow }): ReactNode {
  const { copy } = useEditor();
  const buttons = useSectionButtons(row).filter(({ label }) => label !== copy.sections.duplicate);
  return (
    <div className="flex shrink-0 pointer-fine:not-group-hover:not-group-focus-within:sr-only">
      {buttons.map((button) => (
        <IconButton key={button.label} {...button} />
      ))}
    </div>
  );
}

export function SectionList(): ReactNode {
  const { rows, rendering, copy, start } = useEditor();
  const { select, move } = useSections();
  const [drag, setDrag] = useState<{ row: SectionRow; to: number }>();
  const isFree = !start.locked.sections;
  const dropLine = (index: number): string => {
    if (drag?.to !== index || drag.row.index === index) return "";
    return index < drag.row.index
      ? "shadow-[0_-3px_var(--color-accent)]"
      : "shadow-[0_3px_var(--color-accent)]";
  };
  return (
    <ol className="grid grid-cols-1 gap-1.5">
      {rows.map((row) => (
        <li
          key={row.id}
          aria-label={row.label}
          draggable={isFree}
          onDragStart={({ dataTransfer }) => {
            dataTransfer.setData("text/plain", row.label);
            setDrag({ row, to: row.index });
          }}
          onDragOver={(event) => {
            if (!drag) return;
            event.preventDefault();
            if (drag.to !== row.index) setDrag({ ...drag, to: row.index });
          }}
          onDrop={(event) => {
            event.preventDefault();
            if (drag && drag.row.id !== row.id) move(drag.row, row.index);
          }}
          onDragEnd={() => setDrag(undefined)}
          className={`group flex items-center rounded-[0.625rem] border bg-surface pr-0.5 hover:border-field ${dropLine(row.index)}`}
        >
          <button
            type="button"
            onClick={() => select(row.index)}
            className="flex min-h-10 min-w-0 grow items-center gap-2.5 rounded-[0.625rem] pl-3 text-left text-sm"
          >
            <SectionIcon kind={row.kind} />
            <span className="truncate">{row.label}</span>
            {row.rendered && !row.rendered.html && (
              <EyeOff aria-label={copy.sections.hidden} className="size-3.5 shrink-0 text-muted" />
            )}
            {problemsUnder(rendering, "sections", String(row.index)).length > 0 && (
              <TriangleAlert
                aria-label={copy.tabs.hasMistake}
                className="size-3.5 shrink-0 text-danger"
              />
            )}
          </button>
          <RowButtons row={row} />
        </li>
      ))}
    </ol>
  );
}

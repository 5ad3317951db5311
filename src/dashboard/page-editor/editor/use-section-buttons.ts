import { ArrowDown, ArrowUp, Copy, Trash2 } from "lucide-react";
import { type SectionRow, useEditor } from "./context";
import type { IconButtonProps } from "./controls/icon-button";
import { useSections } from "./use-sections";

/** Up, down, duplicate and remove: the same in the list, in the panel and on the canvas. */
export function useSectionButtons(row: SectionRow | undefined): IconButtonProps[] {
  const { rows, copy, start } = useEditor();
  const { move, duplicate, remove } = useSections();
  if (!row || start.locked.sections) return [];
  const { index, kind } = row;
  const isOnlyOne = rows.filter(({ data }) => data.type === row.data.type).length === 1;
  const labels = copy.sections;
  const isLast = index === rows.length - 1;
  return [
    { Icon: ArrowUp, label: labels.up, isOff: index === 0, onClick: () => move(row, index - 1) },
    { Icon: ArrowDown, label: labels.down, isOff: isLast, onClick: () => move(row, index + 1) },
    { Icon: Copy, label: labels.duplicate, isOff: !kind?.initial, onClick: () => duplicate(row) },
    {
      Icon: Trash2,
      label: labels.remove,
      isOnce: true,
      isOff: (kind?.isRequired && isOnlyOne) || rows.length === 1,
      onClick: () => remove(row),
    },
  ];
}

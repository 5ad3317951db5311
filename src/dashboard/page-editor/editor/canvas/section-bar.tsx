import { ActionBar } from "@puckeditor/core";
import type { ReactNode } from "react";
import { useSectionButtons } from "~/dashboard/page-editor/editor/use-section-buttons";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";

/** The buttons on the selected section. */
export function SectionBar(): ReactNode {
  const { selected } = useSections();
  const buttons = useSectionButtons(selected).filter(({ isOff }) => !isOff);
  if (!selected || buttons.length === 0) return null;
  return (
    <ActionBar label={selected.label}>
      <ActionBar.Group>
        {buttons.map(({ Icon, label, onClick }) => (
          <ActionBar.Action key={label} label={label} onClick={onClick}>
            <Icon size={16} />
          </ActionBar.Action>
        ))}
      </ActionBar.Group>
    </ActionBar>
  );
}

import type { ReactNode } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { TextControl } from "~/dashboard/page-editor/editor/controls/text-control";
import { useSetting } from "~/dashboard/page-editor/editor/use-setting";

export function AccentHint(): ReactNode {
  return <p className="text-xs text-muted">{useEditor().copy.accentHint}</p>;
}

/** The page's `headline`. It is stored apart from the sections, so that they can stay the standard ones. */
export function HeadlineControl(): ReactNode {
  const { rows, rendering } = useEditor();
  const headline = useSetting("headline");
  const [place] = rows.flatMap(({ id, rendered }) =>
    (rendered?.texts ?? []).filter((text) => text.isHeadline).map(({ key }) => ({ row: id, key })),
  );
  const standard = headline.standard ?? rendering.outline.standard.headline;
  if (standard === undefined && headline.value === undefined) return null;
  return (
    <TextControl
      {...headline}
      standard={standard}
      place={place}
      isMultiline
      hint={<AccentHint />}
    />
  );
}

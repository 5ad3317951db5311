import type { ReactNode } from "react";
import { problemsAt, problemsUnder, useEditor } from "~/dashboard/page-editor/editor/context";
import { LockNote, Problems } from "~/dashboard/page-editor/editor/controls/control";
import { PictureControl } from "~/dashboard/page-editor/editor/controls/picture-control";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";
import { useSetting } from "~/dashboard/page-editor/editor/use-setting";
import { pageLimits } from "~/domain/site/page-entry";
import { AddPanel } from "./add-panel";
import { HeadlineControl } from "./headline-control";
import { AddButton, Group } from "./parts";
import { SectionList } from "./section-list";
import { SectionPanel } from "./section-panel";

export function ContentPanel(): ReactNode {
  const { copy, start, view, look, rendering, rows } = useEditor();
  const { selected } = useSections();
  const picture = useSetting("picture");
  if (view.isAdding) return <AddPanel />;
  if (selected) return <SectionPanel row={selected} />;

  const lockedBy = start.locked.sections && "sections";
  const aboutAddress = ["from", "formerly", "path"].flatMap((key) => problemsUnder(rendering, key));
  return (
    <>
      <Group>
        <Problems problems={[...problemsAt(rendering), ...aboutAddress]} />
        <HeadlineControl />
        <PictureControl {...picture} />
      </Group>
      <Group title={copy.settings.sections} hint={lockedBy ? undefined : copy.sections.hint}>
        <LockNote lockedBy={lockedBy} />
        <Problems problems={problemsAt(rendering, "sections")} />
        <SectionList />
        {!lockedBy && rows.length < pageLimits.sections && (
          <AddButton onClick={() => look({ isAdding: true })}>{copy.sections.add}</AddButton>
        )}
      </Group>
    </>
  );
}

import { Drawer } from "@puckeditor/core";
import { type ReactNode, useId } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import type { SectionKind } from "~/domain/site/outline";
import { KindTile } from "./kind-tile";
import { Group, PanelHeading } from "./parts";

/** The sections that the operator fills come first, in a group of their own. */
const groups = ["own", "form", "proof", "offer", "content", "opening"] as const;
const groupOf = ({ group, isRepeatable }: SectionKind): string => (isRepeatable ? "own" : group);

export function AddPanel(): ReactNode {
  const { copy, look, rendering } = useEditor();
  const hintId = useId();
  const offered = rendering.kinds.filter(({ initial }) => initial);
  return (
    <>
      <PanelHeading title={copy.sections.add} onBack={() => look({ isAdding: false })} />
      <p id={hintId} className="px-4 pt-4 text-xs text-muted md:px-5">
        {copy.sections.addHint}
      </p>
      <div>
        {groups.map((group) => {
          const kinds = offered.filter((kind) => groupOf(kind) === group);
          if (kinds.length === 0) return null;
          return (
            <Group key={group} title={copy.sections.groups[group]}>
              <Drawer>
                <div className="isolate grid grid-cols-2 gap-2">
                  {kinds.map((kind) => (
                    <KindTile key={kind.type} {...{ kind, hintId }} />
                  ))}
                </div>
              </Drawer>
            </Group>
          );
        })}
      </div>
    </>
  );
}

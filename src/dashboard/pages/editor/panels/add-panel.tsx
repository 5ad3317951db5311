import { Drawer } from "@puckeditor/core";
import type { ReactNode } from "react";
import { useEditor } from "~/dashboard/pages/editor/context";
import { placeForNew } from "~/dashboard/pages/editor/rows";
import { SectionIcon } from "~/dashboard/pages/editor/section-icon";
import { useSections } from "~/dashboard/pages/editor/use-sections";
import type { SectionKind } from "~/domain/site/outline";
import { Group, PanelHeading } from "./parts";

/** The sections that the operator fills come first, in a group of their own. */
const groups = ["own", "form", "proof", "offer", "content", "opening"] as const;
const groupOf = ({ group, isRepeatable }: SectionKind): string => (isRepeatable ? "own" : group);

export function AddPanel(): ReactNode {
  const { copy, start, look, rendering, rows } = useEditor();
  const { add } = useSections();
  const offered = rendering.kinds.filter(({ initial }) => initial);
  return (
    <>
      <PanelHeading title={copy.sections.add} onBack={() => look({ isAdding: false })} />
      <p className="px-4 pt-4 text-xs text-muted md:px-5">{copy.sections.addHint}</p>
      <div>
        {groups
          .filter((group) => offered.some((kind) => groupOf(kind) === group))
          .map((group) => (
            <Group key={group} title={copy.sections.groups[group]}>
              <Drawer>
                <div className="grid grid-cols-2 gap-2">
                  {offered
                    .filter((kind) => groupOf(kind) === group)
                    .map((kind) => (
                      <Drawer.Item key={kind.type} name={kind.type}>
                        {() => (
                          <button
                            type="button"
                            onClick={() => add(kind.type, placeForNew(kind, rows))}
                            className="flex h-13 w-full items-center gap-2 rounded-[0.625rem] border bg-surface px-2.5 text-left font-sans text-[0.8125rem] leading-tight hover:border-field hover:bg-light"
                          >
                            <SectionIcon kind={kind} />
                            <span className="line-clamp-2">{kind.label[start.language]}</span>
                          </button>
                        )}
                      </Drawer.Item>
                    ))}
                </div>
              </Drawer>
            </Group>
          ))}
      </div>
    </>
  );
}

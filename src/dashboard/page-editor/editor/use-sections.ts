import { createUsePuck, useGetPuck } from "@puckeditor/core";
import { useLayoutEffect, useRef } from "react";
import { isSame } from "~/dashboard/page-editor/draft/page-draft";
import { fill } from "~/domain/text/copy";
import { type SectionRow, useEditor } from "./context";
import { puckData, rootZone } from "./rows";

const usePuck = createUsePuck();

export interface SectionActions {
  selected?: SectionRow;
  select(index?: number): void;
  add(type: string, index: number): void;
  move(row: SectionRow, to: number): void;
  duplicate(row: SectionRow): void;
  remove(row: SectionRow): void;
}

/** Buttons go through Puck as dragging does, so that there is one way into the draft. */
export function useSections(): SectionActions {
  const { rows, copy, look } = useEditor();
  const dispatch = usePuck((puck) => puck.dispatch);
  const selectedId = usePuck((puck) => puck.selectedItem?.props.id);
  const selected = rows.find(({ id }) => id === selectedId);
  const zones = { sourceZone: rootZone, destinationZone: rootZone };
  const select = (index = -1): void =>
    dispatch({ type: "setUi", ui: { itemSelector: index < 0 ? null : { index, zone: rootZone } } });
  return {
    selected,
    select,
    add(componentType, destinationIndex): void {
      dispatch({ type: "insert", componentType, destinationIndex, destinationZone: rootZone });
      select(destinationIndex);
    },
    move({ index, label }, to): void {
      dispatch({ type: "move", sourceIndex: index, destinationIndex: to, ...zones });
      if (selected) select(to);
      look({ notice: { text: fill(copy.sections.moved, { name: label, n: to + 1 }) } });
    },
    duplicate: ({ index }) => dispatch({ type: "duplicate", sourceIndex: index, ...zones }),
    remove({ index }): void {
      select();
      dispatch({ type: "remove", index, zone: rootZone });
    },
  };
}

/** Tells Puck of an order that came from elsewhere: an undo, or someone else's work. */
export function usePuckInStep(): void {
  const { rows } = useEditor();
  const getPuck = useGetPuck();
  const count = useRef(rows.length);
  useLayoutEffect(() => {
    const { appState, selectedItem, dispatch } = getPuck();
    const data = puckData(rows);
    const hasShrunk = rows.length < count.current;
    count.current = rows.length;
    if (isSame(appState.data.content, data.content)) {
      // After Puck's Delete key the next section is selected, and a held key would remove them all.
      if (hasShrunk) dispatch({ type: "setUi", ui: { itemSelector: null } });
      return;
    }
    const index = rows.findIndex(({ id }) => id === selectedItem?.props.id);
    dispatch({ type: "setData", data: () => data });
    dispatch({ type: "setUi", ui: { itemSelector: index < 0 ? null : { index, zone: rootZone } } });
  }, [rows, getPuck]);
}

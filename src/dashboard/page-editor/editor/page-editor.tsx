import { type OnAction, Puck } from "@puckeditor/core";
import { type ReactNode, useMemo, useReducer, useRef, useSyncExternalStore } from "react";
import { withSections } from "~/dashboard/page-editor/draft/page-draft";
import { fill } from "~/domain/text/copy";
import { puckConfig, puckOverrides } from "./canvas/puck-config";
import { type Editor, EditorContext, type View } from "./context";
import { editorCopy } from "./copy";
import { puckData, type Row, renderedParts, rowsFromPuck, rowsOf } from "./rows";
import { useRendering } from "./use-rendering";
import { Workspace } from "./workspace";

const firstView: View = { tab: "content", isPanelOpen: true, isAdding: false, width: 360 };
const iframe = { syncHostStyles: false, waitForStyles: false };
const dnd = { behavior: "static" } as const;
const rearranging = ["insert", "move", "reorder", "remove", "duplicate"];

/** Joins the draft to Puck, which draws the sections and lets them be selected and dragged. */
export function PageEditor(given: Pick<Editor, "start" | "server" | "session">): ReactNode {
  const { start, server, session } = given;
  const copy = editorCopy[start.language];
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  const [view, look] = useReducer(
    (old: View, change: Partial<View>) => ({ ...old, ...change }),
    firstView,
  );
  const page = { ...state.page, ...start.locked };
  const ad = (page.ads ?? start.standard.ads)?.[view.ad ?? -1];
  const { rendering, hasFailed = false } = useRendering(start, server, state.page, ad);

  const known = useRef<Row[]>([]);
  const sections = page.sections ?? start.standard.sections;
  const rows = useMemo(() => {
    known.current = rowsOf(sections, known.current);
    const parts = renderedParts(known.current, rendering.outline);
    return known.current.map((row, index) => {
      const kind = rendering.kinds.find(({ type }) => type === row.data.type);
      const label = kind?.label[start.language] ?? row.data.type;
      return { ...row, index, kind, label, rendered: parts[index] };
    });
  }, [sections, rendering, start]);

  const onAction: OnAction = (action, { data }) => {
    if (!rearranging.includes(action.type)) return;
    const copied = action.type === "duplicate" ? rows[action.sourceIndex]?.data : undefined;
    known.current = rowsFromPuck(data, known.current, rendering.kinds, copied);
    const arranged = known.current.map((row) => row.data);
    session.edit((draft) => withSections(draft, arranged, start.standard.sections));
    if (action.type === "insert") look({ isAdding: false });
    if (action.type !== "remove") return;
    const text = fill(copy.sections.removed, { name: rows[action.index]?.label ?? "" });
    look({ notice: { text, page: session.state.page } });
  };
  // Puck starts its store afresh for each new callback or setting, so these stay the same.
  const latest = useRef(onAction);
  latest.current = onAction;
  const puck = useMemo(() => {
    const isFree = !start.locked.sections;
    return {
      data: puckData(known.current),
      permissions: { drag: isFree, insert: isFree, delete: isFree, duplicate: false },
      dictionary: { "canvas-noconfig": editorCopy[start.language].canvas.unknown },
      onAction: ((...args) => latest.current(...args)) satisfies OnAction,
    };
  }, [start]);

  const kindsKey = rendering.kinds.map(({ type, isRequired }) => [type, isRequired]).join();
  const config = useMemo(() => puckConfig(rendering.kinds, start.language), [kindsKey]);

  const editor = { ...given, copy, state, page, ad, rows, rendering, view, look };
  return (
    <EditorContext value={{ ...editor, isRenderingOutdated: hasFailed }}>
      <Puck {...puck} config={config} overrides={puckOverrides} iframe={iframe} dnd={dnd}>
        <Workspace />
      </Puck>
    </EditorContext>
  );
}

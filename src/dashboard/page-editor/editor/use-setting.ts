import { isSame, type PageDraft, withValue } from "~/dashboard/page-editor/draft/page-draft";
import { problemsUnder, useEditor } from "./context";
import type { ControlProps } from "./controls/control";

type Name = keyof PageDraft & keyof ReturnType<typeof useEditor>["copy"]["settings"];

export interface Setting<Value> extends ControlProps {
  /** What the page's entry says, if anything. */
  value: Value | undefined;
  standard: Value | undefined;
  /** In a variant, what its page's entry says. */
  original: Value | undefined;
  /** Changes on one `topic` that follow each other are undone together. */
  onChange(value: Value | undefined, topic?: string): void;
}

/** One key of the page's entry, as a control takes it. The standard value is not stored. */
export function useSetting<Key extends Name>(name: Key): Setting<NonNullable<PageDraft[Key]>> {
  const { start, copy, page, session, rendering } = useEditor();
  const standard = start.standard[name] ?? undefined;
  return {
    label: copy.settings[name],
    value: page[name] ?? undefined,
    standard,
    original: start.variant?.original[name] ?? undefined,
    lockedBy: start.locked[name] === undefined ? undefined : name,
    problems: problemsUnder(rendering, name),
    onChange(value, topic): void {
      const own = isSame(value, standard) ? undefined : value;
      session.edit((draft) => withValue(draft, name, own), topic);
    },
  };
}

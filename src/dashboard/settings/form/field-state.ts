import { type Draft, useDraft } from "~/dashboard/settings/draft";
import { useDashboard } from "~/dashboard/shell/context";
import type { FieldState } from "~/dashboard/shell/form/field-state";
import { keyOf } from "~/dashboard/shell/setting-names/setting-names";
import { isLocked } from "~/domain/content/layers";
import { readField } from "./edits";
import { isInList } from "./merge-edits";

/** A field's name in the draft. In a form that was sent, an entry of a list may have moved. */
function draftName(name: string, { sent }: Draft): string | undefined {
  const key = keyOf(name);
  if (!sent?.edits.has(name) || !isInList(key)) return name;
  const entry = sent.moves.get(key.slice(0, 2).join("."));
  return entry && [entry, ...key.slice(2)].join(".");
}

export function useFieldStates(): (name: string) => FieldState {
  const draft = useDraft();
  const { language, query } = useDashboard();
  const { document, sent, mistakes, blockers } = draft;
  return (name) => {
    const key = keyOf(name);
    const locked = isLocked(document.locked, key);
    const edit = locked ? undefined : sent?.edits.get(name);
    const value = edit?.is ?? readField(locked ? document.locked : document.draft, key);
    const conflict = edit && sent?.conflicts.get(name);
    const inDraft = draftName(name, draft);
    // A trade that lacks all of its stock has one mistake, which each of those fields shows.
    const group = isInList(key) && key.length > 3 && inDraft?.replace(/\.\w+$/, "");
    const mistake = mistakes.find((one) => [inDraft, group].includes(one.key.join(".")));
    // A value that someone else has saved since is not in this field, and neither is its mistake.
    const isCurrent = !edit || readField(document.draft, keyOf(inDraft ?? name)) === value;
    return {
      name,
      id: encodeURIComponent(name),
      value,
      // Until the operator has chosen, every save meets the same conflict.
      was: edit && conflict !== undefined ? edit.was : value,
      isLocked: locked,
      isTarget: query.get("field") === name,
      isNeeded: blockers.some(({ set }) => Object.hasOwn(set, name)),
      mistake: isCurrent ? mistake?.problem[language] : undefined,
      conflict,
    };
  };
}

/** Whether a fold must open for this field. */
export function needsAttention({ isTarget, isNeeded, mistake, conflict }: FieldState): boolean {
  return isTarget || isNeeded || mistake !== undefined || conflict !== undefined;
}

import { keyOf, labelOf } from "~/dashboard/shell/setting-names/setting-names";
import type { Key, WrittenValue } from "~/domain/content/documents";
import { isList, isTree, valueAt, withValue } from "~/domain/content/trees";

type Value = WrittenValue | undefined;

/** One field of a form that was sent. An empty text stands for a key that is not written. */
export interface Edit {
  name: string;
  key: Key;
  /** What the field held when the form was shown, or last saved. */
  was: string;
  /** What an earlier save sent, while its answer has not come. That value is the sender's own. */
  sent?: string;
  is: string;
  /** It is emptied together with the rest of its plan or entry. */
  isRemoval?: boolean;
}

/** In a list of choices each choice is a field of its own, so two people can tick different ones. */
function isChoiceInList(key: Key): boolean {
  return ["pagesOff", "flows"].includes(key.at(-2) ?? "");
}

function listAt(tree: Value, key: Key): readonly WrittenValue[] {
  const list = valueAt(tree, key);
  return isList(list) ? list : [];
}

/** A key's value as its field holds it. */
export function readField(tree: Value, key: Key): string {
  if (isChoiceInList(key)) {
    return listAt(tree, key.slice(0, -1)).includes(key.at(-1) ?? "") ? "true" : "";
  }
  const value = valueAt(tree, key);
  return value === undefined || isList(value) || isTree(value) ? "" : String(value);
}

export function writeField(tree: Value, key: Key, text: string): Value {
  if (!isChoiceInList(key)) return withValue(tree, key, text || undefined);
  const [listKey, choice = ""] = [key.slice(0, -1), key.at(-1)];
  const others = listAt(tree, listKey).filter((each) => each !== choice);
  const list = text ? [...others, choice] : others;
  return withValue(tree, listKey, list.length > 0 ? list : undefined);
}

function tidy(typed: string): string {
  return typed.replaceAll("\r\n", "\n").trim();
}

/**
 * The fields of a form that name a setting. `mode` changes only by way of the checklist. A field
 * that is absent counts as empty, because the sign-in passes a form on without its empty fields.
 */
export function editsIn(fields: Record<string, string | undefined>): Edit[] {
  const names = new Set(Object.keys(fields).map((name) => name.replace(/^was:/, "")));
  const read = (name: string): string => tidy(fields[name] ?? "");
  return [...names].flatMap((name): Edit | [] => {
    const key = keyOf(name);
    if (name === "mode" || !labelOf(key, "en")) return [];
    // After a conflict the operator has chosen one value, knowing the other.
    const theirs = read(`theirs:${name}`);
    if (fields.keep === name) return { name, key, was: theirs, is: read(name) };
    if (fields.drop === name) return { name, key, was: theirs, is: theirs };
    const sent = fields[`sent:${name}`];
    return { name, key, was: read(`was:${name}`), sent: sent && tidy(sent), is: read(name) };
  });
}

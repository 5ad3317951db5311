import { type ReactNode, useState } from "react";
import type { Conflict, Side } from "~/dashboard/page-editor/draft/merge";
import { isTree } from "~/domain/content/trees";
import { type Editor, useEditor } from "./context";
import { Modal } from "./controls/modal";
import { Thumbnail } from "./controls/picture-control";
import { textLabel } from "./text-labels";

function sectionName({ rendering, start }: Editor, type: unknown): string {
  return rendering.kinds.find((kind) => kind.type === type)?.label[start.language] ?? String(type);
}

/** Such as "Opening · Headline". */
function placeOf(editor: Editor, { key, mine }: Conflict): string {
  const { copy, start, rendering } = editor;
  const [setting = "", item = "", part, text] = key;
  const names: Record<string, string> = {
    ...copy.settings,
    ...copy.form.parts,
    when: copy.ads.when,
  };
  const [type] = item.split("#");
  const option = rendering.kinds
    .find((kind) => kind.type === type)
    ?.options.find(({ name }) => name === part);
  const owner = setting === "sections" && item ? sectionName(editor, type) : names[setting];
  if (part === "texts") return `${owner} · ${textLabel(text ?? "", start.language)}`;
  if (part) return `${owner} · ${option?.label[start.language] ?? names[part] ?? part}`;
  return !item && Array.isArray(mine) ? `${owner} · ${copy.conflict.order}` : (owner ?? setting);
}

function inWords(editor: Editor, value: unknown): string {
  const { conflict } = editor.copy;
  if (typeof value === "boolean") return value ? conflict.yes : conflict.no;
  if (Array.isArray(value)) return value.map((item) => inWords(editor, item)).join("\n");
  if (!isTree(value)) return String(value);
  if (value.label ?? value.headline) return String(value.label ?? value.headline);
  const own = Object.values(isTree(value.texts) ? value.texts : {});
  return (value.type ? [sectionName(editor, value.type), ...own] : Object.values(value)).join(
    " · ",
  );
}

function Version({ conflict, side }: { conflict: Conflict; side: Side }): ReactNode {
  const editor = useEditor();
  const { removed, standard } = editor.copy.conflict;
  const value = conflict[side];
  if (value === undefined) return <i>{conflict.key.length === 2 ? removed : standard}</i>;
  if (/picture$/i.test(conflict.key.at(-1) ?? "")) return <Thumbnail reference={String(value)} />;
  return inWords(editor, value);
}

/** Nothing is saved or lost until the operator has chosen. */
export function ConflictDialog(): ReactNode {
  const editor = useEditor();
  const { copy, state, session } = editor;
  const [choices, setChoices] = useState<Record<string, Side>>({});
  return (
    <Modal title={copy.conflict.title}>
      <p className="text-sm text-muted">{copy.conflict.text}</p>
      <form
        className="grid gap-5"
        onSubmit={(event) => {
          event.preventDefault();
          session.resolve(({ key }) => choices[key.join()] ?? "mine");
        }}
      >
        {state.conflicts.map((conflict) => {
          const id = conflict.key.join();
          return (
            <fieldset key={id} className="grid min-w-0 gap-3 sm:grid-cols-2">
              <legend className="mb-2 text-sm font-semibold">{placeOf(editor, conflict)}</legend>
              {(["mine", "theirs"] as const).map((side) => (
                <label
                  key={side}
                  className="grid cursor-pointer content-start gap-2 rounded-xl border p-3.5 text-sm has-checked:border-dark has-checked:bg-light"
                >
                  <span className="eyebrow flex items-center gap-2">
                    <input
                      type="radio"
                      name={id}
                      required
                      className="size-4 accent-dark"
                      onChange={() => setChoices({ ...choices, [id]: side })}
                    />
                    {copy.conflict[side]}
                  </span>
                  <span className="whitespace-pre-line wrap-anywhere">
                    <Version conflict={conflict} side={side} />
                  </span>
                </label>
              ))}
            </fieldset>
          );
        })}
        <button type="submit" className="button button-primary justify-self-end">
          {copy.conflict.confirm}
        </button>
      </form>
    </Modal>
  );
}

import type { ReactNode } from "react";
import { isOn, withValue } from "~/dashboard/page-editor/draft/page-draft";
import { problemsAt, problemsUnder, useEditor } from "~/dashboard/page-editor/editor/context";
import { LockNote, Problems } from "~/dashboard/page-editor/editor/controls/control";
import {
  LineControl,
  LinesControl,
  SwitchControl,
} from "~/dashboard/page-editor/editor/controls/plain-controls";
import { useSetting } from "~/dashboard/page-editor/editor/use-setting";
import { type FormField, maxFormFields } from "~/domain/leads/form-field";
import { fill } from "~/domain/text/copy";
import { NewField } from "./new-field";
import { Group, ItemCard } from "./parts";

export function FormFields(): ReactNode {
  const { copy, rendering } = useEditor();
  const { label, value, standard, lockedBy, onChange } = useSetting("fields");
  const fields = value ?? standard ?? [];
  const { parts, types } = copy.form;
  // An empty list is stored only to take away the fields that the page started with.
  const store = (list: FormField[], topic?: string): void =>
    onChange(list.length > 0 || standard?.length ? list : undefined, topic);
  return (
    <Group title={label} hint={copy.form.fieldsHint}>
      <LockNote lockedBy={lockedBy} />
      <Problems problems={problemsAt(rendering, "fields")} />
      {fields.map((field, index) => {
        const problemsOf = (name: string): string[] =>
          problemsUnder(rendering, "fields", String(index), name);
        const change = (name: keyof FormField, to: unknown, topic?: string): void =>
          store(fields.with(index, withValue(field, name, to)), topic);
        return (
          <ItemCard
            key={field.name}
            title={types[field.type] ?? types.text}
            list={fields}
            index={index}
            onChange={lockedBy ? undefined : store}
          >
            <fieldset disabled={lockedBy !== undefined} className="contents">
              <LineControl
                label={parts.label}
                value={field.label}
                hint={fill(copy.form.name, { name: field.name })}
                problems={[
                  ...problemsAt(rendering, "fields", String(index)),
                  ...problemsOf("name"),
                  ...problemsOf("label"),
                ]}
                onChange={(text, topic) => change("label", text, topic)}
              />
              {field.type === "choice" && (
                <LinesControl
                  label={parts.options}
                  value={field.options}
                  hint={copy.form.optionsHint}
                  problems={problemsOf("options")}
                  onChange={(options, topic) => change("options", options, topic)}
                />
              )}
              <SwitchControl
                label={parts.required}
                value={isOn(field.required)}
                onChange={(isSet) => change("required", isSet || undefined)}
              />
            </fieldset>
          </ItemCard>
        );
      })}
      {fields.length >= maxFormFields ? (
        <p className="text-xs text-muted">{fill(copy.form.full, { count: maxFormFields })}</p>
      ) : (
        !lockedBy && <NewField others={fields} onAdd={(field) => store([...fields, field])} />
      )}
    </Group>
  );
}

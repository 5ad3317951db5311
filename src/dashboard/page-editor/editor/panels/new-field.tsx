import { ListChecks, Phone, SquareCheck, Type } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { Control, inputLook } from "~/dashboard/page-editor/editor/controls/control";
import { fieldNameFor } from "~/dashboard/page-editor/editor/field-name";
import { type FieldTypeName, type FormField, maxLabelLength } from "~/domain/leads/form-field";
import type { Language } from "~/domain/text/language";

const icons = { phone: Phone, text: Type, choice: ListChecks, checkbox: SquareCheck };

/** In the page's language, which need not be the dashboard's. */
const phoneLabels: Record<Language, string> = {
  nl: "Mobiel nummer",
  en: "Mobile number",
  fr: "Numéro de portable",
  de: "Handynummer",
};

interface NewFieldProps {
  others: readonly FormField[];
  onAdd(field: FormField): void;
}

/** It asks for the label first, because the field's lasting name is made from that. */
export function NewField({ others, onAdd }: NewFieldProps): ReactNode {
  const { copy, start } = useEditor();
  const [asked, setAsked] = useState<FieldTypeName>();
  function add(type: FieldTypeName, label: string): void {
    onAdd({ name: fieldNameFor({ type, label }, others), type, label });
    setAsked(undefined);
  }
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-3">
      <legend className="mb-1.5 text-[0.8125rem] font-semibold">{copy.form.add}</legend>
      <div className="grid grid-cols-4 gap-2">
        {(Object.keys(icons) as FieldTypeName[]).map((type) => {
          const Icon = icons[type];
          return (
            <button
              key={type}
              type="button"
              aria-pressed={type === asked}
              onClick={({ detail }) => {
                if (type !== "phone") setAsked(type);
                else if (detail < 2) add(type, phoneLabels[start.pageLanguage]);
              }}
              className="grid justify-items-center gap-1.5 rounded-[0.625rem] border py-2.5 text-xs hover:border-field aria-pressed:border-dark aria-pressed:bg-light"
            >
              <Icon className="size-4.5 text-emphasis" strokeWidth={1.75} />
              {copy.form.types[type]}
            </button>
          );
        })}
      </div>
      {asked && (
        <form action={(form) => add(asked, String(form.get("label")).trim())}>
          <Control label={copy.form.newLabel}>
            {(input) => (
              <div className="flex gap-2">
                <input
                  {...input}
                  name="label"
                  required
                  // biome-ignore lint/a11y/noAutofocus: It opens on request, to be typed in.
                  autoFocus
                  pattern=".*\S.*"
                  maxLength={maxLabelLength}
                  autoComplete="off"
                  className={inputLook}
                />
                <button type="submit" className="button button-outline md:min-h-10">
                  {copy.form.confirm}
                </button>
              </div>
            )}
          </Control>
        </form>
      )}
    </fieldset>
  );
}

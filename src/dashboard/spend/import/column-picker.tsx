import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { HiddenFields } from "~/dashboard/shell/parts/post-form";
import { Select } from "~/dashboard/shell/parts/select";
import type { FormValues } from "~/dashboard/shell/request";
import { importPath, only } from "~/dashboard/spend/addresses";
import { type SpendLayout, spendFields } from "~/domain/reports/spend";
import { fill } from "~/domain/text/copy";
import { columnKey, questionKeys } from "./answers";
import { importCopy } from "./copy";

interface PickerProps {
  layout: SpendLayout;
  answers: FormValues;
  isMain: boolean;
}

export function ColumnPicker({ layout, answers, isMain }: PickerProps): ReactNode {
  const text = useCopy(importCopy);
  const options = layout.headings.flatMap((heading, column): [string, string][] => {
    const sample = layout.sample[column];
    const name = heading || fill(text.column, { number: column + 1 });
    return heading || sample ? [[String(column), sample ? `${name} · ${sample}` : name]] : [];
  });
  return (
    <form action={importPath} className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      <HiddenFields values={only(answers, ["id", ...questionKeys])} />
      {spendFields.map((field) => {
        const isNeeded = field === "campaign" || field === "amount";
        return (
          <Select
            key={field}
            name={columnKey(field)}
            label={text.fields[field]}
            options={[["", isNeeded ? text.choose : text.noColumn], ...options]}
            defaultValue={layout.columns[field]}
            required={isNeeded}
          />
        );
      })}
      <button
        type="submit"
        className={`button col-span-full justify-self-start ${isMain ? "button-primary" : "button-outline"}`}
      >
        {text.useColumns}
      </button>
    </form>
  );
}

import type { ReactNode } from "react";
import type { OwnField as Declared } from "~/domain/leads/lead-fields";
import { Checkbox, Field, Select } from "~/ui/field";
import type { OwnFieldCopy } from "./own-field.copy";

interface OwnFieldProps {
  field: Declared;
  copy: Omit<OwnFieldCopy, "errors">;
  /** What a post without scripts held. */
  defaultValue?: string;
  error?: string;
}

/** One of the fields that a page adds to its form. */
export function OwnField({ field, copy, defaultValue, error }: OwnFieldProps): ReactNode {
  const { name, label, required, options, type } = field;
  const common = { name, label, required, error };
  if (type.input.type === "checkbox") {
    return (
      <Checkbox
        {...common}
        aside={required ? copy.required : undefined}
        defaultChecked={Boolean(defaultValue)}
      />
    );
  }
  const filled = { ...common, defaultValue, aside: required ? undefined : copy.optional };
  if (options) return <Select {...filled} options={options} placeholder={copy.choose} />;
  const placeholder = type.input.type === "tel" ? copy.phoneExample : undefined;
  return <Field {...filled} {...type.input} placeholder={placeholder} />;
}

import { type ComponentProps, type ReactNode, useId } from "react";

interface SelectProps extends ComponentProps<"select"> {
  label: string;
  options: readonly (readonly [value: string, label: string])[];
}

export function Select({ label, options, ...select }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
      </label>
      <select id={id} className="input" {...select}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function asOptions(values: readonly string[]): [string, string][] {
  return values.map((value) => [value, value]);
}

import { type ComponentProps, type ReactNode, useId } from "react";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  error?: string;
  /** Shown under the input when there is no error. */
  hint?: ReactNode;
}

export function Field({ label, error, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
      </label>
      <input
        id={id}
        className="input"
        aria-invalid={error ? true : undefined}
        aria-describedby={`${id}note`}
        {...input}
      />
      <div id={`${id}note`} aria-live="polite" className="text-sm">
        {error ? <p className="pt-1 text-danger">{error}</p> : hint}
      </div>
    </div>
  );
}

export function Checkbox({
  label,
  ...input
}: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className="flex min-h-6 cursor-pointer items-center gap-2.5 text-[0.8125rem] leading-tight text-muted">
      <input type="checkbox" className="size-4.5 shrink-0 accent-dark" {...input} />
      <span>{label}</span>
    </label>
  );
}

import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  /** A word beside the label, such as "optional". */
  aside?: string;
  error?: string;
  /** Shown under the control when there is no error. */
  hint?: ReactNode;
}

/** Ties a control to its label and to the note under it. */
function controlProps(id: string, error?: string): object {
  return { id, "aria-invalid": error ? true : undefined, "aria-describedby": `${id}note` };
}

function Note({ id, error, hint }: Omit<Labelled, "label"> & { id: string }): ReactNode {
  return (
    <div id={`${id}note`} aria-live="polite" className="text-sm">
      {error ? <p className="pt-1 text-danger">{error}</p> : hint}
    </div>
  );
}

function Frame(props: Labelled & { id: string; children: ReactNode }): ReactNode {
  const { id, label, aside, children } = props;
  return (
    <div>
      <div className="mb-1.5 text-sm">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        {aside && <span className="text-muted">{` (${aside})`}</span>}
      </div>
      {children}
      <Note {...props} />
    </div>
  );
}

export function Field(props: Labelled & ComponentProps<"input">): ReactNode {
  const { label, aside, error, hint, ...input } = props;
  const id = useId();
  return (
    <Frame {...{ id, label, aside, error, hint }}>
      <input {...controlProps(id, error)} className="input" {...input} />
    </Frame>
  );
}

interface SelectProps extends Labelled, ComponentProps<"select"> {
  options: readonly string[];
  /** The first line, which picks nothing. */
  placeholder: string;
}

export function Select(props: SelectProps): ReactNode {
  const { label, aside, error, options, placeholder, ...select } = props;
  const id = useId();
  return (
    <Frame {...{ id, label, aside, error }}>
      <div className="relative flex items-center">
        <select
          className="input appearance-none truncate pr-10"
          {...controlProps(id, error)}
          {...select}
        >
          <option value="">{placeholder}</option>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
        <svg
          aria-hidden="true"
          viewBox="0 0 16 16"
          fill="none"
          stroke="currentColor"
          strokeWidth="1.5"
          className="pointer-events-none absolute right-4 size-4 text-muted"
        >
          <path d="m3 6 5 5 5-5" />
        </svg>
      </div>
    </Frame>
  );
}

export function Checkbox(props: Omit<Labelled, "hint"> & ComponentProps<"input">): ReactNode {
  const { label, aside, error, ...input } = props;
  const id = useId();
  // Only a box that must be ticked can be wrong, so the others go without a note.
  const box = (
    <label className="flex min-h-6 cursor-pointer items-center gap-2.5 text-[0.8125rem] leading-tight text-muted">
      <input
        type="checkbox"
        className="size-4.5 shrink-0 accent-dark"
        {...(input.required && controlProps(id, error))}
        {...input}
      />
      <span>
        {label}
        {aside && <span aria-hidden="true">{` (${aside})`}</span>}
      </span>
    </label>
  );
  if (!input.required) return box;
  return (
    <div>
      {box}
      <Note id={id} error={error} />
    </div>
  );
}

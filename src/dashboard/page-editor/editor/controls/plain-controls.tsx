import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { Control, type ControlProps, inputLook, LockNote, Problems } from "./control";

interface ValueProps<Value> extends ControlProps {
  value: Value | undefined;
  onChange(value: Value | undefined, topic?: string): void;
}

type LineProps = ValueProps<string> &
  Pick<ComponentProps<"input">, "placeholder" | "list" | "inputMode">;

/** One line without placeholders. Left empty, it stores nothing. */
export function LineControl({
  value,
  onChange,
  placeholder,
  list,
  inputMode,
  ...control
}: LineProps): ReactNode {
  return (
    <Control {...control}>
      {(input) => (
        <input
          {...{ ...input, placeholder, list, inputMode }}
          className={inputLook}
          autoComplete="off"
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value || undefined, input.id)}
        />
      )}
    </Control>
  );
}

/** A list with one entry on each line. Blank lines stay while typing, and are not stored. */
export function LinesControl({
  value = [],
  onChange,
  ...control
}: ValueProps<readonly string[]>): ReactNode {
  const [typed, setTyped] = useState("");
  const read = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);
  const stored = value.join("\n");
  return (
    <Control {...control}>
      {(input) => (
        <textarea
          {...input}
          rows={Math.max(3, value.length + 1)}
          className={`${inputLook} py-2`}
          value={read(typed).join("\n") === stored ? typed : stored}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(read(target.value), input.id);
          }}
        />
      )}
    </Control>
  );
}

export function SelectControl({
  value,
  onChange,
  children,
  ...control
}: ValueProps<string> & { children: ReactNode }): ReactNode {
  return (
    <Control {...control}>
      {(input) => (
        <select
          {...input}
          className={inputLook}
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value || undefined)}
        >
          {children}
        </select>
      )}
    </Control>
  );
}

/** The pages and checkouts that a form can lead to. `value` stays on offer even if it has gone. */
export function DestinationOptions({ value }: { value?: string }): ReactNode {
  const { copy, start } = useEditor();
  const { pages, checkouts } = start.destinations;
  const isListed = [...pages, ...checkouts.map(({ path }) => path)].includes(value ?? "");
  return (
    <>
      {value && !isListed && <option>{value}</option>}
      <optgroup label={copy.form.checkouts}>
        {checkouts.map(({ path, plan }) => (
          <option key={path} value={path} label={plan} />
        ))}
      </optgroup>
      <optgroup label={copy.form.pages}>
        {pages.map((path) => (
          <option key={path}>{path}</option>
        ))}
      </optgroup>
    </>
  );
}

export function SwitchControl({
  label,
  hint,
  lockedBy,
  problems,
  value = false,
  onChange,
}: ValueProps<boolean>): ReactNode {
  const id = useId();
  return (
    <div className="grid gap-1.5">
      <label className="flex min-h-7 cursor-pointer items-center justify-between gap-3 text-[0.8125rem] font-semibold">
        {label}
        <input
          type="checkbox"
          role="switch"
          aria-checked={value}
          aria-describedby={id}
          checked={value}
          disabled={lockedBy !== undefined}
          onChange={({ target }) => onChange(target.checked)}
          className="h-6 w-10 shrink-0 cursor-pointer appearance-none rounded-full bg-field p-0.5 transition-colors before:block before:size-5 before:rounded-full before:bg-surface before:transition-transform checked:bg-dark checked:before:translate-x-4 disabled:opacity-50"
        />
      </label>
      <div id={id} className="grid gap-1.5 text-xs text-muted empty:hidden">
        <Problems problems={problems} />
        <LockNote lockedBy={lockedBy} />
        {hint}
      </div>
    </div>
  );
}

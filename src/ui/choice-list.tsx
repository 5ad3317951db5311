import { type ReactNode, useEffect, useEffectEvent, useId, useRef } from "react";

interface ChoiceListProps<Value extends string> {
  label: string;
  choices: { value: Value; label: string }[];
  chosen: string | null | undefined;
  disabled?: boolean;
  onChoose: (value: Value) => void;
}

export function ChoiceList<Value extends string>(props: ChoiceListProps<Value>): ReactNode {
  const { label, choices, chosen, disabled, onChoose } = props;
  const name = useId();
  const list = useRef<HTMLFieldSetElement>(null);

  // An answer that was tapped before the script had loaded.
  const adoptChecked = useEffectEvent(() => {
    const inputs = Array.from(list.current?.querySelectorAll("input") ?? []);
    const checked = choices[inputs.findIndex((input) => input.checked)];
    if (checked && checked.value !== chosen) onChoose(checked.value);
  });
  useEffect(() => adoptChecked(), []);

  return (
    <fieldset
      ref={list}
      disabled={disabled}
      className="disabled:pointer-events-none grid min-w-0 gap-2 md:gap-3"
    >
      <legend className="sr-only">{label}</legend>
      {choices.map((choice) => (
        <label
          key={choice.value}
          className="flex min-h-13 short:min-h-11 cursor-pointer items-center gap-3.5 rounded-xl border bg-surface/4 px-4 py-2 leading-snug pointer-fine:transition-colors hover:bg-surface/8 has-checked:border-surface has-checked:bg-surface/12 md:min-h-15 md:text-lg"
        >
          <input
            type="radio"
            name={name}
            autoComplete="off"
            checked={choice.value === chosen}
            onChange={() => onChoose(choice.value)}
            className="size-5 shrink-0 appearance-none rounded-full border-2 border-muted checked:border-6 checked:border-accent checked:bg-dark"
          />
          <span>{choice.label}</span>
        </label>
      ))}
    </fieldset>
  );
}

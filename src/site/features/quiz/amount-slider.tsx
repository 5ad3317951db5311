import { type CSSProperties, type ReactNode, useId } from "react";
import { sliderStep } from "~/domain/challenge/quiz-machine";
import { euros } from "./euros";

interface AmountSliderProps {
  label: string;
  /** In euros. */
  value: number;
  max: number;
  disabled: boolean;
  onSlide: (euros: number) => void;
}

export function AmountSlider(props: AmountSliderProps): ReactNode {
  const { label, value, max, disabled, onSlide } = props;
  const id = useId();
  const say = (amount: number): string => euros(amount * 100) + (amount >= max ? "+" : "");
  const filled = { "--filled": `calc(1rem + (100% - 2rem) * ${value / max})` } as CSSProperties;
  return (
    <div className="my-auto pt-4 short:pt-2 text-center md:pt-10">
      <label htmlFor={id} className="text-sm text-muted">
        {label}
      </label>
      <p
        aria-hidden="true"
        className="serif mt-2 -mb-1 text-6xl short:text-5xl tabular-nums md:text-7xl"
      >
        {say(value)}
      </p>
      <input
        id={id}
        type="range"
        min={0}
        max={max}
        step={sliderStep}
        value={value}
        disabled={disabled}
        aria-valuetext={say(value)}
        onChange={(event) => onSlide(event.currentTarget.valueAsNumber)}
        className="slider disabled:cursor-default disabled:opacity-50"
        style={filled}
      />
      <p aria-hidden="true" className="flex justify-between text-[0.8125rem] text-muted">
        <span>{say(0)}</span>
        <span>{say(max)}</span>
      </p>
    </div>
  );
}

import type { ReactNode } from "react";
import { isOn } from "~/dashboard/page-editor/draft/page-draft";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { PictureControl } from "~/dashboard/page-editor/editor/controls/picture-control";
import {
  DestinationOptions,
  LineControl,
  SelectControl,
  SwitchControl,
} from "~/dashboard/page-editor/editor/controls/plain-controls";
import { PlansControl } from "~/dashboard/page-editor/editor/controls/plans-control";
import type { SectionOption } from "~/domain/site/outline";

interface OptionControlProps {
  option: SectionOption;
  value: unknown;
  problems: string[];
  onChange(value: unknown, topic?: string): void;
}

export function OptionControl({
  option,
  value,
  problems,
  onChange,
}: OptionControlProps): ReactNode {
  const { copy, start } = useEditor();
  const label = option.label[start.language];
  const control = {
    label,
    problems,
    value: value === undefined ? value : String(value),
    onChange: (to: unknown, topic?: string) =>
      onChange(String(to) === String(option.standard ?? false) ? undefined : to, topic),
  };
  switch (option.type) {
    case "toggle":
      return <SwitchControl {...control} value={isOn(value ?? option.standard)} />;
    case "picture":
      return <PictureControl {...control} />;
    case "plans":
      return <PlansControl {...control} value={String(value ?? option.standard ?? "")} />;
    case "choice":
      return (
        <SelectControl {...control} value={String(value ?? option.standard ?? "")}>
          {option.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label[start.language]}
            </option>
          ))}
        </SelectControl>
      );
    case "link":
      return (
        <>
          <LineControl
            {...control}
            placeholder={option.standard?.toString()}
            inputMode="url"
            list={`links-${option.name}`}
            hint={copy.control.linkHint}
          />
          <datalist id={`links-${option.name}`}>
            <DestinationOptions />
          </datalist>
        </>
      );
    default:
      return (
        <LineControl
          {...control}
          placeholder={option.standard?.toString()}
          inputMode={option.type === "number" ? "numeric" : "text"}
        />
      );
  }
}

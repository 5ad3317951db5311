import type { ReactNode } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { planAt } from "~/domain/site/page";
import { type ControlProps, Problems } from "./control";
import { SwitchControl } from "./plain-controls";

interface PlansControlProps extends ControlProps {
  /** The ids in their order, with commas. */
  value: string;
  onChange(value: string): void;
}

/** A switch for each plan of the page's market. One that is switched on joins the end of the list. */
export function PlansControl({ label, problems, value, onChange }: PlansControlProps): ReactNode {
  const { checkouts } = useEditor().start.destinations;
  const names = new Map(checkouts.map(({ path, plan }) => [planAt(path) ?? path, plan]));
  const chosen = value.split(/[\s,]+/).filter(Boolean);

  function toggle(id: string, isOn: boolean | undefined): void {
    const ids = isOn ? [...chosen, id] : chosen.filter((other) => other !== id);
    // A price list needs one plan.
    if (ids.length > 0) onChange(ids.join());
  }

  return (
    <fieldset className="grid min-w-0 gap-1.5">
      <legend className="mb-1.5 text-xs text-muted">{label}</legend>
      {[...new Set([...names.keys(), ...chosen])].map((id) => (
        <SwitchControl
          key={id}
          label={`${chosen.includes(id) ? `${chosen.indexOf(id) + 1}. ` : ""}${names.get(id) ?? id}`}
          value={chosen.includes(id)}
          onChange={(isOn) => toggle(id, isOn)}
        />
      ))}
      <Problems problems={problems} />
    </fieldset>
  );
}

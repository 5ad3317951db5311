import type { ReactNode } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import {
  DestinationOptions,
  LineControl,
  SelectControl,
} from "~/dashboard/page-editor/editor/controls/plain-controls";
import { useSetting } from "~/dashboard/page-editor/editor/use-setting";
import { Note } from "~/dashboard/shell/parts/note";
import { FormFields } from "./form-fields";
import { AddButton, Group } from "./parts";

export function FormPanel(): ReactNode {
  const { copy, rendering, look } = useEditor();
  const source = useSetting("source");
  const next = useSetting("next");
  const { form } = rendering.outline;
  if (!form) {
    return (
      <Group>
        <Note tone="plain">{copy.form.none}</Note>
        <AddButton onClick={() => look({ tab: "content", isAdding: true })}>
          {copy.sections.add}
        </AddButton>
      </Group>
    );
  }
  const leadsTo = next.value ?? next.standard ?? form.next;
  return (
    <>
      <FormFields />
      <Group>
        {form.canLeadOn && (
          <SelectControl {...next} value={leadsTo}>
            {!next.standard && <option value="">{copy.form.stays}</option>}
            <DestinationOptions value={leadsTo} />
          </SelectControl>
        )}
        <LineControl
          {...source}
          placeholder={source.standard ?? form.source}
          hint={copy.form.sourceHint}
        />
      </Group>
    </>
  );
}

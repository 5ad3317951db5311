import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Panel } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { Select } from "~/dashboard/shell/parts/select";
import type { FormValues } from "~/dashboard/shell/request";
import { testPaths } from "~/dashboard/shell/test-links";
import type { WrittenTest } from "~/dashboard/shell/written-test";
import { testsCopy } from "~/dashboard/tests/copy";
import { goals } from "~/domain/experiments/experiment";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";
import { setupCopy } from "./copy";
import type { ShownVariant } from "./shown-variants";

/** The buttons elsewhere on the screen belong to this form too. */
export const splitFormId = "split";

interface SplitFormProps {
  test: WrittenTest;
  variants: ShownVariant[];
  /** What was sent, where that was refused. */
  typed: FormValues;
}

export function SplitForm({ test, variants, typed }: SplitFormProps): ReactNode {
  const names = useCopy(testsCopy);
  const copy = useCopy(setupCopy);
  const shown = Object.fromEntries(
    variants.map(({ name, weight }) => [`shown.weight.${name}`, weight]),
  );
  return (
    <Panel heading={copy.split} text={copy.splitText}>
      <PostForm
        id={splitFormId}
        action={testPaths.setup}
        values={{ test: test.name, "shown.goal": test.goal, ...shown }}
        className="grid grid-cols-1 gap-4"
      >
        <Select
          name="goal"
          label={names.goal}
          defaultValue={typed.goal ?? test.goal}
          options={goals.map((goal) => [goal, names.goals[goal]])}
        />
        <div className="grid grid-cols-[repeat(auto-fit,minmax(4.75rem,1fr))] gap-3 wrap-anywhere">
          {variants.map(({ name, weight }) => (
            <Field
              key={name}
              name={`weight.${name}`}
              label={fill(copy.weightOf, { variant: name })}
              defaultValue={typed[`weight.${name}`] ?? weight}
              inputMode="decimal"
              autoComplete="off"
              required
            />
          ))}
        </div>
        <button type="submit" className="button button-outline justify-self-start">
          {copy.save}
        </button>
      </PostForm>
    </Panel>
  );
}

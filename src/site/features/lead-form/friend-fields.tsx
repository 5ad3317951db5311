import type { ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import { Checkbox, Field } from "~/ui/field";
import type { FriendsCopy } from "./copy";

interface FriendFieldsProps {
  copy: FriendsCopy;
  /** The value and error of a field, by its name. */
  stateOf: (name: string) => { name: string; defaultValue?: string; error?: string };
}

/** The toggle reveals the fields through CSS alone, so it works before any script has loaded. */
export function FriendFields({ copy, stateOf }: FriendFieldsProps): ReactNode {
  return (
    <div className="friend-fields -mx-2 rounded-xl bg-light p-2">
      <Checkbox
        name="enableFriends"
        label={copy.toggle}
        defaultChecked={Boolean(stateOf("enableFriends").defaultValue)}
      />
      <div className="grid gap-3 pt-2 pb-1.5 md:grid-cols-2">
        <p className="text-[0.8125rem] leading-snug text-muted md:col-span-2">{copy.explanation}</p>
        {[1, 2].flatMap((n) => [
          <Field
            key={`name${n}`}
            label={fill(copy.name, { n })}
            autoComplete="off"
            {...stateOf(`friend${n}Name`)}
          />,
          <Field
            key={`email${n}`}
            label={fill(copy.email, { n })}
            type="email"
            autoComplete="off"
            {...stateOf(`friend${n}Email`)}
          />,
        ])}
      </div>
    </div>
  );
}

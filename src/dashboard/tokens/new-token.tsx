import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { fill } from "~/domain/text/copy";
import { type Scope, scopes, tokenLimits } from "~/server/modules/tokens";
import { Field } from "~/ui/field";
import { tokensPath } from "./addresses";
import { tokensCopy } from "./copy";

/** A form that was refused. */
export interface TypedToken {
  name: string;
  chosen: Scope[];
  isNamed: boolean;
}

export interface TokenForm {
  typed?: TypedToken;
  /** Where the activity log stands now, by which a form that is sent again is known. */
  logPosition: number;
}

function ScopeChoice({ scope, isChosen }: { scope: Scope; isChosen?: boolean }): ReactNode {
  const [name, explanation] = useCopy(tokensCopy).scopeNames[scope];
  return (
    <label className="flex cursor-pointer gap-3 rounded-xl border p-3 text-sm has-checked:border-dark has-checked:bg-light-shade">
      <input
        type="checkbox"
        name={scope}
        defaultChecked={isChosen}
        className="mt-0.5 size-4.5 shrink-0 accent-dark"
      />
      <span className="min-w-0 grow">
        <span className="flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="font-semibold">{name}</span>
          <code className="text-xs text-muted">{scope}</code>
        </span>
        <span className="block text-muted">{explanation}</span>
      </span>
    </label>
  );
}

export function NewToken({ typed, logPosition }: TokenForm): ReactNode {
  const text = useCopy(tokensCopy);
  const count = tokenLimits.nameLength;
  return (
    <Panel heading={text.create} text={text.createText}>
      <PostForm action={tokensPath} values={{ logPosition }} className="grid grid-cols-1 gap-4">
        <div className="max-w-md">
          <Field
            name="name"
            label={text.name}
            placeholder={text.nameHint}
            required
            maxLength={count}
            autoComplete="off"
            autoFocus={Boolean(typed)}
            defaultValue={typed?.name}
            error={typed && !typed.isNamed ? fill(text.nameNeeded, { count }) : undefined}
          />
        </div>
        <fieldset className="grid grid-cols-1 gap-2">
          <legend className="mb-1.5 text-sm font-semibold">{text.scopes}</legend>
          {typed?.chosen.length === 0 && (
            <Note tone="bad" role="alert">
              {text.scopeNeeded}
            </Note>
          )}
          <div className="grid grid-cols-1 gap-2 sm:grid-cols-2 lg:grid-cols-3">
            {scopes.map((scope) => (
              <ScopeChoice key={scope} scope={scope} isChosen={typed?.chosen.includes(scope)} />
            ))}
          </div>
        </fieldset>
        <button type="submit" className="button button-primary justify-self-start">
          {text.make}
        </button>
      </PostForm>
    </Panel>
  );
}

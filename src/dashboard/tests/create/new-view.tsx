import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { testPaths } from "~/dashboard/shell/test-links";
import { testsCopy } from "~/dashboard/tests/copy";
import { experimentLimits } from "~/domain/experiments/entry";
import { type Goal, goals } from "~/domain/experiments/experiment";
import { pageLimits } from "~/domain/site/page-entry";
import { fill } from "~/domain/text/copy";
import { Field } from "~/ui/field";
import { createCopy } from "./copy";

export interface NewTestProps {
  path: string;
  /** The page's headline, if it has one. */
  present?: string;
  /** The test that runs on this page. */
  running?: string;
  hasDraft: boolean;
  advised: Goal[];
  name: string;
  goal: Goal;
  headline?: string;
  errors?: { name?: string; headline?: string };
}

function Headlines({ present, headline, errors }: NewTestProps): ReactNode {
  const copy = useCopy(createCopy);
  return (
    <div className="grid grid-cols-1 gap-x-3 gap-y-4 border-b pb-6 md:grid-cols-2">
      <h2 className="heading-3 md:col-span-2">{copy.headlines}</h2>
      <div className="text-sm">
        <p className="mb-1.5 font-semibold">{copy.present}</p>
        <p className="flex min-h-11 items-center rounded-[0.625rem] bg-light px-3.5 py-2 text-base whitespace-pre-line wrap-anywhere">
          {present}
        </p>
      </div>
      <Field
        name="headline"
        label={copy.headline}
        aside={copy.optional}
        hint={<p className="pt-1 text-muted">{copy.headlineHint}</p>}
        error={errors?.headline}
        defaultValue={headline}
        maxLength={pageLimits.headline}
        autoComplete="off"
      />
    </div>
  );
}

function Goals({ goal: chosen, advised }: NewTestProps): ReactNode {
  const names = useCopy(testsCopy).goals;
  const copy = useCopy(createCopy);
  return (
    <fieldset className="min-w-0">
      <legend className="heading-3 mb-4">{copy.goal}</legend>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {goals.map((goal) => (
          <label
            key={goal}
            className="flex cursor-pointer gap-3 rounded-xl border p-3 hover:border-field has-checked:border-dark has-checked:ring-1 has-checked:ring-dark"
          >
            <span className="flex min-w-0 grow flex-col text-sm">
              <span className="font-semibold">{names[goal]}</span>
              <span className="grow text-muted">{copy.goals[goal]}</span>
              {advised.includes(goal) && <span className="eyebrow mt-2">{copy.advised}</span>}
            </span>
            <input
              type="radio"
              name="goal"
              value={goal}
              defaultChecked={goal === chosen}
              className="size-4.5 shrink-0 accent-dark"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function NewTestView(props: NewTestProps): ReactNode {
  const { path, present, running, hasDraft, name, errors } = props;
  const { title, newTest } = useCopy(testsCopy);
  const copy = useCopy(createCopy);
  return (
    <>
      <Title
        back={{ href: testPaths.list, label: title }}
        text={
          <>
            {fill(copy.onPage, { path })}
            {" · "}
            <a href={testPaths.create} className="link">
              {copy.otherPage}
            </a>
          </>
        }
      >
        {newTest}
      </Title>
      {running && <Note tone="warning">{fill(copy.busy, { test: running })}</Note>}
      {hasDraft && <Note tone="plain">{copy.hasDraft}</Note>}
      <PostForm
        action={testPaths.create}
        values={{ page: path }}
        className="card grid grid-cols-1 gap-6 p-4 md:p-6"
      >
        {present && <Headlines {...props} />}
        <Goals {...props} />
        <div className="grid grid-cols-1 gap-x-3 border-t pt-6 md:grid-cols-2">
          <Field
            name="name"
            label={copy.name}
            hint={<p className="pt-1 text-muted">{copy.nameHint}</p>}
            error={errors?.name}
            defaultValue={name}
            maxLength={experimentLimits.name}
            autoFocus={errors?.name !== undefined}
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            required
          />
        </div>
        <button type="submit" className="button button-primary sm:justify-self-start">
          {copy.submit}
        </button>
      </PostForm>
    </>
  );
}

import type { ReactNode } from "react";
import { sectionPath } from "~/dashboard/settings/addresses";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { Select } from "~/dashboard/shell/parts/select";
import type { FormValues } from "~/dashboard/shell/request";
import { labelOf } from "~/dashboard/shell/setting-names/setting-names";
import type { Market } from "~/domain/text/language";
import { Field } from "~/ui/field";
import { plansCopy } from "./copy";

interface NewPlanProps {
  market: Market;
  typed: FormValues;
  errors: FormValues;
}

export function NewPlanView({ market, typed, errors }: NewPlanProps): ReactNode {
  const { add, intervals } = useCopy(plansCopy);
  const { language, linkWith } = useDashboard();
  const label = (name: string): string =>
    labelOf(["markets", market, "plans", "", name], language) ?? name;
  const field = (
    name: string,
  ): { name: string; label: string; defaultValue?: string; error?: string } => ({
    name,
    label: label(name),
    defaultValue: typed[name],
    error: errors[name],
  });
  return (
    <PostForm
      action={linkWith({})}
      className="card grid grid-cols-1 gap-x-5 gap-y-4 p-4 sm:grid-cols-2 md:p-6"
    >
      <Field {...field("name")} placeholder={add.namePattern} />
      <Select
        name="interval"
        label={label("interval")}
        options={Object.entries(intervals)}
        defaultValue={typed.interval ?? "year"}
      />
      <Field {...field("price")} inputMode="decimal" />
      <Field {...field("checkout")} inputMode="url" autoCapitalize="none" placeholder="https://…" />
      <Field
        {...field("id")}
        label={add.id}
        autoCapitalize="none"
        hint={<p className="pt-1.5 text-[0.8125rem] text-muted">{add.idHint}</p>}
      />
      <div className="col-span-full flex gap-2">
        <button type="submit" className="button button-primary">
          {add.submit}
        </button>
        <a href={linkWith({}, sectionPath("plans"))} className="button button-outline">
          {add.cancel}
        </a>
      </div>
    </PostForm>
  );
}

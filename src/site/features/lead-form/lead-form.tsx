import type { ComponentProps, ReactNode } from "react";
import { type DeclaredField, fieldsOf, shownField, trapField } from "~/domain/leads/lead-fields";
import { Checkbox, Field } from "~/ui/field";
import { usePageInfo } from "~/ui/page-info";
import { ScriptsNote } from "~/ui/scripts-note";
import { Notice } from "~/ui/toaster";
import { EmailField } from "./email-field";
import { FriendFields } from "./friend-fields";
import type { LeadFormView } from "./load-lead-form";
import { OwnField } from "./own-field";
import { type FlowHooks, useLeadForm } from "./use-lead-form";

interface LeadFormProps extends FlowHooks {
  form: LeadFormView;
}

/** A real form: until its script has loaded it posts to the current address, query included. */
export function LeadForm({ form, ...hooks }: LeadFormProps): ReactNode {
  const { copy, outcome, next, friends, fieldCopy } = form;
  const { privacy } = usePageInfo().links;
  const { busy, thanks, errors, onSubmit, onInput } = useLeadForm(form, hooks);

  if (thanks) {
    return (
      <div role="alert">
        <Notice toast={{ ...thanks, tone: "success" }} />
      </div>
    );
  }
  if (outcome?.status === "stored") {
    return (
      <div className="grid gap-4">
        <Notice toast={{ ...copy.success, tone: "success" }} />
        {next && (
          <a href={next.path} className="button button-primary">
            {copy.onward}
          </a>
        )}
      </div>
    );
  }

  const typed = outcome?.values ?? {};
  function stateOf(name: string): { name: string; defaultValue?: string; error?: string } {
    const code = errors[name];
    return { name, defaultValue: typed[name], error: code && copy.errors[code] };
  }
  function inputOf({ name, type, required }: DeclaredField): ComponentProps<"input"> {
    return { ...type.input, required, ...stateOf(name) };
  }
  const [name, email, ...extra] = fieldsOf(form);

  return (
    <form
      method="post"
      noValidate
      onSubmit={onSubmit}
      onInput={onInput}
      data-long-form={extra.length > 1 || undefined}
      className="grid grid-cols-1 gap-3 md:gap-4"
    >
      <ScriptsNote />
      {form.id && <input type="hidden" name={shownField} value={form.id} autoComplete="off" />}
      {outcome?.status === "failed" && <Notice toast={{ ...copy.failure, tone: "error" }} />}
      <Field label={copy.name} {...inputOf(name)} />
      <EmailField label={copy.email} hintText={copy.emailHint} {...inputOf(email)} />
      {fieldCopy &&
        extra.map((field) => (
          <OwnField key={field.name} field={field} copy={fieldCopy} {...stateOf(field.name)} />
        ))}
      {friends && <FriendFields copy={friends} stateOf={stateOf} />}
      <div aria-hidden="true" className="sr-only">
        <input name={trapField} aria-label={copy.trap} tabIndex={-1} autoComplete="off" />
      </div>
      <Checkbox name="optIn" label={copy.optIn} defaultChecked={Boolean(typed.optIn)} />
      <button
        type="submit"
        aria-disabled={busy}
        className="button button-primary px-3 max-sm:text-[0.9375rem]"
      >
        {busy ? copy.busy : copy.submit}
      </button>
      {privacy && (
        <p className="text-center text-xs text-muted">
          {copy.privacy.before}{" "}
          <a href={privacy} className="link">
            {copy.privacy.link}
          </a>
        </p>
      )}
    </form>
  );
}

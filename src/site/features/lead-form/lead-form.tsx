import type { ReactNode } from "react";
import { leadRules, trapField } from "~/domain/leads/lead-fields";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import { Checkbox } from "~/ui/checkbox";
import { Field } from "~/ui/field";
import { ScriptsNote } from "~/ui/scripts-note";
import { useSite } from "~/ui/site-context";
import { Notice } from "~/ui/toaster";
import { EmailField } from "./email-field";
import { FriendFields } from "./friend-fields";
import type { LeadFormView } from "./lead-form-view";
import { useLeadForm } from "./use-lead-form";

interface LeadFormProps {
  form: LeadFormView;
  /** For a page that carries on by itself. */
  onStored?: (receipt: LeadReceipt) => void;
}

/** A real form: until its script has loaded it posts to the current address, query included. */
export function LeadForm({ form, onStored }: LeadFormProps): ReactNode {
  const { copy, outcome, rules, next, friends } = form;
  const { privacy } = useSite().links;
  const { busy, waitingList, errors, onSubmit, onInput } = useLeadForm(form, onStored);

  if (waitingList) {
    return (
      <div role="alert">
        <Notice toast={{ ...(copy.waiting ?? copy.success), tone: "success" }} />
      </div>
    );
  }
  if (outcome?.status === "stored") {
    return (
      <div className="grid gap-4">
        <Notice toast={{ ...copy.success, tone: "success" }} />
        {next && (
          <a href={next.path} className="button button-gold">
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

  return (
    <form
      method="post"
      noValidate
      onSubmit={onSubmit}
      onInput={onInput}
      className="grid grid-cols-1 gap-3 md:gap-4"
    >
      <ScriptsNote />
      {outcome?.status === "failed" && <Notice toast={{ ...copy.failure, tone: "error" }} />}
      <Field
        label={copy.name}
        autoComplete={rules === "first-name" ? "given-name" : "name"}
        required
        {...stateOf(leadRules[rules].nameField)}
      />
      <EmailField
        label={copy.email}
        hintText={copy.emailHint}
        autoComplete="email"
        required
        {...stateOf("email")}
      />
      {friends && <FriendFields copy={friends} stateOf={stateOf} />}
      <div aria-hidden="true" className="sr-only">
        <input name={trapField} aria-label={copy.trap} tabIndex={-1} autoComplete="off" />
      </div>
      <Checkbox name="optIn" label={copy.optIn} defaultChecked={Boolean(typed.optIn)} />
      <button
        type="submit"
        aria-disabled={busy}
        className="button button-gold px-3 max-sm:text-[0.9375rem]"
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

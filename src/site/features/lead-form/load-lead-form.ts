import { promisesTrial } from "~/domain/catalogue/promised-trial";
import type { FormField } from "~/domain/leads/form-field";
import type { LeadRules } from "~/domain/leads/lead-fields";
import type { FormOutcome } from "~/domain/leads/lead-request";
import type { PageSource } from "~/site/page-source";
import { type FriendsCopy, type LeadFormCopy, type LeadFormWording, leadFormCopy } from "./copy";

export interface LeadFormView {
  rules: LeadRules;
  fields?: readonly FormField[];
  /** With `promisesTrial`, the next page must show this visitor the trial. */
  next?: { path: string; delayMs: number; promisesTrial?: boolean };
  copy: Omit<LeadFormCopy, "received"> &
    Pick<LeadFormWording, "submit" | "errorToasts" | "waiting">;
  friends?: FriendsCopy;
  /** How a post without scripts ended, when this page is its reply. */
  outcome?: FormOutcome;
}

/** The page's form, in the wording that all forms share with the section's own laid over it. */
export function loadLeadForm(page: PageSource, own: LeadFormWording): LeadFormView {
  const { form, path } = page.context.page;
  if (!form) throw new Error(`${path} has no form.`);
  const { received, ...shared } = page.copy(leadFormCopy);
  const copy = { ...shared, ...own, errors: { ...shared.errors, ...own.errors } };
  const next =
    form.next && page.link(form.next.path)
      ? {
          ...form.next,
          promisesTrial: promisesTrial(page.context.site, page.context.page, page.shop),
        }
      : undefined;
  if (form.next && !next) copy.success = { ...copy.success, description: received };
  return {
    rules: form.rules,
    fields: form.fields,
    next,
    copy,
    outcome: page.context.outcome,
  };
}

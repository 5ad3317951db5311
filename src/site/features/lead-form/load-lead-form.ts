import type { PageSource } from "~/site/page-source";
import type { LeadFormWording } from "./copy";
import { leadFormCopy } from "./copy";
import type { LeadFormView } from "./lead-form-view";

/** The page's form, in the wording that all forms share with the section's own laid over it. */
export function loadLeadForm(page: PageSource, own: LeadFormWording): LeadFormView {
  const { form, path } = page.context.page;
  if (!form) throw new Error(`${path} has no form.`);
  const shared = page.copy(leadFormCopy);
  return {
    rules: form.rules,
    fields: form.fields,
    next: form.next && { path: page.link(form.next.path) ?? "/", delayMs: form.next.delayMs },
    copy: { ...shared, ...own, errors: { ...shared.errors, ...own.errors } },
    outcome: page.context.outcome,
  };
}

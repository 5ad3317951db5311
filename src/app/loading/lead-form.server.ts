import de from "~/content/de/lead-form";
import en from "~/content/en/lead-form";
import fr from "~/content/fr/lead-form";
import nl from "~/content/nl/lead-form";
import type { LeadFormCopy, LeadFormWording } from "~/content/types/lead-form";
import { problemWithFields } from "~/domain/leads/form-field";
import type { LeadFormView } from "~/site/features/lead-form/lead-form-view";
import type { PageSource } from "./page-source.server";

/** The row's form, in the wording that all forms share with the page's own laid over it. */
export function loadLeadForm(page: PageSource, own: LeadFormWording): LeadFormView {
  const { form, path } = page.row;
  if (!form) throw new Error(`The route table gives ${path} no form`);
  const problem = problemWithFields(form.fields ?? []);
  if (problem) throw new Error(problem);
  const shared = page.copy<LeadFormCopy>("lead-form", { nl, en, fr, de });
  return {
    rules: form.rules,
    fields: form.fields,
    next: form.next && { path: page.link(form.next.path) ?? "/", delayMs: form.next.delayMs },
    copy: { ...shared, ...own, errors: { ...shared.errors, ...own.errors } },
    outcome: page.context.outcome,
  };
}

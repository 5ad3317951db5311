import { promisesTrial } from "~/domain/catalogue/promised-trial";
import type { FieldErrorCode } from "~/domain/leads/fields/field-type";
import type { FormField } from "~/domain/leads/form-field";
import type { LeadRules } from "~/domain/leads/lead-fields";
import type { FormOutcome } from "~/domain/leads/lead-request";
import type { PageSource } from "~/site/page-source";
import { type FriendsCopy, type LeadFormCopy, type LeadFormWording, leadFormCopy } from "./copy";
import { type OwnFieldCopy, ownFieldCopy } from "./own-field.copy";

type ErrorTexts = Partial<Record<FieldErrorCode, string>>;

export interface LeadFormView {
  rules: LeadRules;
  fields?: readonly FormField[];
  /** With `promisesTrial`, the next page must show this visitor the trial. */
  next?: { path: string; delayMs: number; promisesTrial?: boolean };
  copy: Omit<LeadFormCopy, "received" | "errors"> &
    Pick<LeadFormWording, "submit" | "waiting"> & { errors: ErrorTexts; errorToasts?: ErrorTexts };
  fieldCopy?: Omit<OwnFieldCopy, "errors">;
  friends?: FriendsCopy;
  /** How a post without scripts ended, when this page is its reply. */
  outcome?: FormOutcome;
}

/** The page's form, in the wording that all forms share with the section's own laid over it. */
export function loadLeadForm(page: PageSource, own: LeadFormWording): LeadFormView {
  const { form, path } = page.context.page;
  if (!form) throw new Error(`${path} has no form.`);
  const { received, ...shared } = page.copy(leadFormCopy);
  const { errors: fieldErrors, ...fieldCopy } = page.copy(ownFieldCopy);
  const hasFields = Boolean(form.fields?.length);
  const errors = { ...shared.errors, ...(hasFields && fieldErrors), ...own.errors };
  const copy = { ...shared, ...own, errors };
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
    ...(hasFields && { fields: form.fields, fieldCopy }),
    next,
    copy,
    outcome: page.context.outcome,
  };
}

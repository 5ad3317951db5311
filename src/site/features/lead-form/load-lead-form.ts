import { promisesTrial } from "~/domain/catalogue/promised-trial";
import type { FieldErrorCode } from "~/domain/leads/fields/field-type";
import type { FormField } from "~/domain/leads/form-field";
import type { LeadRules } from "~/domain/leads/lead-fields";
import type { FormOutcome } from "~/domain/leads/lead-request";
import { nextStep } from "~/domain/leads/next-step";
import { planAt } from "~/domain/site/page";
import { quotesReturn } from "~/domain/text/risk-line";
import type { PageSource } from "~/site/page-source";
import { type FriendsCopy, type LeadFormCopy, type LeadFormWording, leadFormCopy } from "./copy";
import { type OwnFieldCopy, ownFieldCopy } from "./own-field.copy";

type ErrorTexts = Partial<Record<FieldErrorCode, string>>;

export interface LeadFormView {
  /** Goes back with the post, so that the server knows what was shown. */
  id?: string;
  rules: LeadRules;
  fields?: readonly FormField[];
  /** With `promisesTrial`, the next page must show this visitor the trial. */
  next?: { path: string; delayMs: number; promisesTrial?: boolean };
  copy: Omit<LeadFormCopy, "received" | "leadsTo" | "errors"> &
    Pick<LeadFormWording, "submit" | "waiting"> & { errors: ErrorTexts; errorToasts?: ErrorTexts };
  fieldCopy?: Omit<OwnFieldCopy, "errors">;
  friends?: FriendsCopy;
  /** How a post without scripts ended, when this page is its reply. */
  outcome?: FormOutcome;
}

/** The shared thank-you names the main page, so a form that leads elsewhere or nowhere says so instead. */
function afterThanks(
  page: PageSource,
  path: string | undefined,
  own: LeadFormWording,
): string | undefined {
  const { success, received, leadsTo } = page.copy(leadFormCopy);
  if (!path) return page.context.page.form?.next ? received : (own.success ?? success).description;
  if (own.success) return own.success.description;
  if (planAt(path)) return leadsTo.checkout;
  return page.context.site.find(path)?.role === "home" ? success.description : leadsTo.page;
}

/** The page's form, in the wording that all forms share with the section's own laid over it. */
export function loadLeadForm(page: PageSource, own: LeadFormWording): LeadFormView {
  const { site, recorder, outcome, page: current } = page.context;
  const { form } = current;
  if (!form) throw new Error(`${current.path} has no form.`);
  const { received: _, leadsTo: __, ...shared } = page.copy(leadFormCopy);
  const { errors: fieldErrors, ...fieldCopy } = page.copy(ownFieldCopy);
  const hasFields = Boolean(form.fields?.length);
  const asked = form.fields?.flatMap(({ label, options = [] }) => [label, ...options]) ?? [];
  page.quotesReturn ||= asked.some(quotesReturn);
  const step = nextStep(site, current, page.shop);
  const plan = step && planAt(step.path);
  const optIn = form.optIn ?? shared.optIn;
  return {
    id: recorder?.form(optIn),
    rules: form.rules,
    ...(hasFields && { fields: form.fields, fieldCopy }),
    next: step && {
      path: plan ? page.checkoutHref(plan) : step.path,
      delayMs: step.delayMs,
      promisesTrial: promisesTrial(site, current, page.shop),
    },
    copy: {
      ...shared,
      ...own,
      optIn,
      errors: { ...shared.errors, ...(hasFields && fieldErrors), ...own.errors },
      success: {
        ...(own.success ?? shared.success),
        description: afterThanks(page, step?.path, own),
      },
    },
    outcome,
  };
}

import { promisesTrial, trialCookie, trialCookieSeconds } from "~/domain/catalogue/promised-trial";
import { maxFormFields } from "~/domain/leads/form-field";
import type { FormOutcome } from "~/domain/leads/lead-request";
import type { PageForm } from "~/domain/site/page";
import { freeTextLimit } from "~/domain/survey/survey";
import { tidyPath, unmatched } from "~/server/modules/pages";
import { cookieLine } from "~/server/modules/visitors";
import type { HeaderValues, HttpContext } from "~/server/platform/http/context";
import { sendOnce } from "~/server/platform/http/prepared-response";
import { refuse } from "~/server/platform/http/refusals";
import { readFormFields } from "~/server/platform/http/request-body";
import { findFormPage, type LeadDependencies, type LeadResult, takeLead } from "./take-lead";

interface FormResponse {
  status: number;
  outcome: FormOutcome;
  headers?: HeaderValues;
}

/** Room for a form's own fields, and for those that every form has. */
const maxFieldsKept = maxFormFields + 10;

function typedValues(fields: Record<string, string>): Record<string, string> {
  const kept = Object.entries(fields).slice(0, maxFieldsKept);
  return Object.fromEntries(kept.map(([name, value]) => [name, value.slice(0, freeTextLimit)]));
}

function responseTo(
  result: LeadResult,
  values: Record<string, string>,
  next: PageForm["next"],
): FormResponse {
  switch (result.status) {
    case "stored": {
      const headers = next && { Refresh: `${Math.ceil(next.delayMs / 1000)}; url=${next.path}` };
      return { status: 200, outcome: result, headers };
    }
    case "invalid":
      return { status: 422, outcome: { ...result, values } };
    case "limited": {
      const headers = { "Retry-After": String(result.waitSeconds) };
      return { status: 429, outcome: { status: "failed", values }, headers };
    }
    case "unavailable":
      return { status: 503, outcome: { status: "failed", values } };
  }
}

/** A form posted without scripts. An untidy path is answered in place: a redirect would drop the body. */
export async function postForm(c: HttpContext, dependencies: LeadDependencies): Promise<Response> {
  const { site, pages } = dependencies;
  const page = findFormPage(dependencies, tidyPath(c.req.path));
  if (!page?.form) return unmatched(c, dependencies);
  const fields = await readFormFields(c);
  if (!fields) {
    return refuse(c, 400, "malformed_form", "The body must be a form. JSON goes to /api/leads.");
  }

  // Submission ids are made by scripts; without one, intake recognises a repeat by its content.
  const result = await takeLead(c, dependencies, page, {
    ...fields,
    id: undefined,
    referredBy: c.req.query("ref"),
  });
  const next = page.form.next && site().find(page.form.next.path) && page.form.next;
  if (result.status === "stored" && promisesTrial(site(), page, pages.shop())) {
    c.env.outgoing.appendHeader("Set-Cookie", cookieLine(trialCookie, "1", trialCookieSeconds));
  }
  const { status, outcome, headers } = responseTo(result, typedValues(fields), next);
  const rendered = await pages.personal(page, { outcome });
  return sendOnce(c, {
    status: Math.max(status, rendered.status),
    headers: { ...rendered.headers, ...headers },
    body: rendered.body,
  });
}

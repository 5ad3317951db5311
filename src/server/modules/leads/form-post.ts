import { promisesTrial, trialCookie, trialCookieSeconds } from "~/domain/catalogue/promised-trial";
import { maxFormFields } from "~/domain/leads/form-field";
import type { FormOutcome } from "~/domain/leads/lead-request";
import { nextAddress, nextStep } from "~/domain/leads/next-step";
import { withMatchedAd } from "~/domain/site/matched-ad";
import type { PageForm } from "~/domain/site/page";
import { presentPage } from "~/domain/site/shown-page";
import { freeTextLimit } from "~/domain/survey/survey";
import { tidyPath, unmatched } from "~/server/modules/pages";
import { cookieLine } from "~/server/modules/visitors";
import type { HeaderValues, HttpContext } from "~/server/platform/http/context";
import { sendOnce } from "~/server/platform/http/prepared-response";
import { refuse } from "~/server/platform/http/refusals";
import { readFormFields } from "~/server/platform/http/request-body";
import { postedPage, replyPage } from "./posted-page";
import { type LeadDependencies, type LeadResult, notStored, takeLead } from "./take-lead";

interface FormResponse {
  status: number;
  outcome: FormOutcome;
  headers?: HeaderValues;
}

/** Room for a form's own fields, and for those that every form has. */
const maxFieldsKept = maxFormFields + 12;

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

/** A form posted without scripts. An untidy or former path is answered in place: a redirect would drop the body. */
export async function postForm(c: HttpContext, dependencies: LeadDependencies): Promise<Response> {
  const { site, pages } = dependencies;
  const path = tidyPath(c.req.path);
  const fields = await readFormFields(c);
  const posted = await postedPage(dependencies, path, fields ?? {});
  const page = posted === "unavailable" ? presentPage(site(), path) : posted;
  if (!page?.form) return posted ? notStored(c) : unmatched(c, dependencies);
  if (!fields) {
    return refuse(c, 400, "malformed_form", "The body must be a form. JSON goes to /api/leads.");
  }

  // Submission ids are made by scripts; without one, intake recognises a repeat by its content.
  const body = { ...fields, id: undefined, referredBy: c.req.query("ref") };
  const result: LeadResult =
    posted === "unavailable" ? { status: posted } : await takeLead(c, dependencies, page, body);
  const next = nextStep(site(), page, pages.shop());
  const leading = { ...page, form: { ...page.form, next } };
  if (result.status === "stored" && promisesTrial(site(), leading, pages.shop())) {
    c.env.outgoing.appendHeader("Set-Cookie", cookieLine(trialCookie, "1", trialCookieSeconds));
  }
  const onward = next && { ...next, path: nextAddress(next, page) };
  const { status, outcome, headers } = responseTo(result, typedValues(fields), onward);
  const reply = withMatchedAd(replyPage(site(), page), c.req.url);
  const rendered = await pages.personal(reply, { outcome });
  return sendOnce(c, {
    status: Math.max(status, rendered.status),
    headers: { ...rendered.headers, ...headers },
    body: rendered.body,
  });
}

import type { FormOutcome } from "~/domain/leads/lead-request";
import type { LeadFormRow } from "~/domain/site/routes";
import { freeTextLimit } from "~/domain/survey/survey";
import type { Services } from "~/server/http/services";
import { tidyPath, unmatched } from "~/server/modules/pages";
import type { HeaderValues, HttpContext } from "~/server/platform/http/context";
import { sendOnce } from "~/server/platform/http/prepared-reply";
import { refuse } from "~/server/platform/http/refusals";
import { readFormFields } from "~/server/platform/http/request-body";
import { type LeadResult, takeLead } from "./take-lead";

interface FormAnswer {
  status: number;
  outcome: FormOutcome;
  headers?: HeaderValues;
}

const mostFieldsKept = 30;

function typedValues(fields: Record<string, string>): Record<string, string> {
  const kept = Object.entries(fields).slice(0, mostFieldsKept);
  return Object.fromEntries(kept.map(([name, value]) => [name, value.slice(0, freeTextLimit)]));
}

function answerTo(
  result: LeadResult,
  values: Record<string, string>,
  next: LeadFormRow["next"],
): FormAnswer {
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
export async function postForm(c: HttpContext, services: Services): Promise<Response> {
  const { pages } = services;
  const row = pages.find(tidyPath(c.req.path));
  if (!row?.form) return unmatched(c, services);
  const fields = await readFormFields(c);
  if (!fields) {
    return refuse(c, 400, "malformed_form", "The body must be a form. JSON goes to /api/leads.");
  }

  // Submission ids are made by scripts; without one, intake recognises a repeat by its content.
  const result = await takeLead(c, services, row, {
    ...fields,
    id: undefined,
    referredBy: c.req.query("ref"),
  });
  const next = row.form.next && {
    ...row.form.next,
    path: pages.find(row.form.next.path)?.path ?? "/",
  };
  const { status, outcome, headers } = answerTo(result, typedValues(fields), next);
  const page = await pages.personal(row, { outcome });
  return sendOnce(c, {
    status: Math.max(status, page.status),
    headers: { ...page.headers, ...headers },
    body: page.body,
  });
}

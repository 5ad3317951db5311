import { Hono } from "hono";
import { leadsBeforeHold } from "~/domain/leads/hold";
import { isUuid } from "~/domain/visits/visitor-cookies";
import { tidyPath } from "~/server/modules/pages";
import type { HttpContext, HttpEnv } from "~/server/platform/http/context";
import { createRateLimiter } from "~/server/platform/http/rate-limiter";
import { refuse, wrongMethod } from "~/server/platform/http/refusals";
import { readJsonObject, withinSizeLimit } from "~/server/platform/http/request-body";
import { postForm } from "./form-post";
import { findFormPage, type LeadDependencies, takeLead } from "./take-lead";

async function postLead(c: HttpContext, dependencies: LeadDependencies): Promise<Response> {
  const body = await readJsonObject(c);
  if (!body) return refuse(c, 400, "malformed_json", "The body must be a JSON object.");

  const page =
    typeof body.page === "string" ? findFormPage(dependencies, tidyPath(body.page)) : null;
  if (!page?.form) return c.json({ errors: { page: "page_unknown" } }, 422);
  if (body.id != null && !isUuid(body.id)) return c.json({ errors: { id: "id_invalid" } }, 422);

  const result = await takeLead(c, dependencies, page, body);
  switch (result.status) {
    case "stored":
      return c.json({
        id: result.id,
        shareCode: result.shareCode,
        waitingList: result.waitingList,
        eventId: result.eventId,
      });
    case "invalid":
      return c.json({ errors: result.errors }, 422);
    case "limited":
      c.header("Retry-After", String(result.waitSeconds));
      return refuse(c, 429, "rate_limited", "Too many leads from this network address.");
    case "unavailable":
      return refuse(c, 503, "not_stored", "The lead could not be stored. Please try again.");
  }
}

/** Mount these last: a form without scripts posts to its page, so they take every other POST. */
export function leadRoutes(given: Omit<LeadDependencies, "burstLimiter">): Hono<HttpEnv> {
  // A limit that the operator chose is the only one: every lead within it goes out.
  const burstLimiter = createRateLimiter(() =>
    given.site().settings.limits.leadsPerMinute ? Number.POSITIVE_INFINITY : leadsBeforeHold,
  );
  const dependencies = { ...given, burstLimiter };
  return new Hono<HttpEnv>()
    .post("/api/leads", withinSizeLimit, (c) => postLead(c, dependencies))
    .all("/api/leads", (c) => wrongMethod(c, "POST"))
    .post("*", withinSizeLimit, (c) => postForm(c, dependencies));
}

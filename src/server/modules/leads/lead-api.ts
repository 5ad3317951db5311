import { isUuid } from "~/domain/visits/visitor-cookies";
import type { Services } from "~/server/http/services";
import { tidyPath } from "~/server/modules/pages";
import type { HttpContext } from "~/server/platform/http/context";
import { refuse } from "~/server/platform/http/refusals";
import { readJsonObject } from "~/server/platform/http/request-body";
import { takeLead } from "./take-lead";

/** `POST /api/leads`. */
export async function postLead(c: HttpContext, services: Services): Promise<Response> {
  const body = await readJsonObject(c);
  if (!body) return refuse(c, 400, "malformed_json", "The body must be a JSON object.");

  const row = typeof body.page === "string" ? services.pages.find(tidyPath(body.page)) : null;
  if (!row?.form) return c.json({ errors: { page: "page_unknown" } }, 422);
  if (body.id != null && !isUuid(body.id)) return c.json({ errors: { id: "id_invalid" } }, 422);

  const result = await takeLead(c, services, row, body);
  switch (result.status) {
    case "stored":
      return c.json({
        id: result.id,
        shareCode: result.shareCode,
        waitingList: result.waitingList,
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

import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { HttpContext } from "./context";

/** Refuses a request with a code for programs and a sentence for people. */
export function refuse(
  c: HttpContext,
  status: ContentfulStatusCode,
  error: string,
  message: string,
): Response {
  return c.json({ error, message }, status);
}

export function wrongMethod(c: HttpContext, allowed: string): Response {
  c.header("Allow", allowed);
  return refuse(c, 405, "method_not_allowed", `This address takes ${allowed}.`);
}

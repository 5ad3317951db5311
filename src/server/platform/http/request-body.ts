import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { HttpContext, HttpEnv } from "./context";
import { refuse } from "./refusals";

const maxSize = 64 * 1024;

const measure = bodyLimit({
  maxSize,
  onError: (c) => {
    // The rest of the body is not read, so this connection cannot carry another request.
    c.header("Connection", "close");
    return refuse(c, 413, "too_large", "A request may hold 64 kB at most.");
  },
});

/** Measuring wraps the body in a web stream, which is slow, so a stated length is taken as it is. */
export const withinSizeLimit: MiddlewareHandler<HttpEnv> = (c, next) =>
  Number(c.env.incoming.headers["content-length"]) <= maxSize ? next() : measure(c, next);

/** Whatever the content type says: a beacon sends its JSON as text/plain. Null when it is no object. */
export async function readJsonObject(c: HttpContext): Promise<Record<string, unknown> | null> {
  const body = await c.req.json().catch(() => null);
  return typeof body === "object" && !Array.isArray(body) ? body : null;
}

/** The text fields of an urlencoded or multipart form. Null when it is neither. */
export async function readFormFields(c: HttpContext): Promise<Record<string, string> | null> {
  const form = await c.req.formData().catch(() => null);
  const isText = (field: [string, unknown]): field is [string, string] =>
    typeof field[1] === "string";
  return form && Object.fromEntries([...form].filter(isText));
}

import { bodyLimit } from "hono/body-limit";
import type { HttpContext } from "~/server/platform/http/context";
import { ApiError, invalidField } from "./errors";
import type { ApiRoute } from "./route";

const maxBodyBytes = 1_000_000;

const withinSizeLimit = bodyLimit({
  maxSize: maxBodyBytes,
  onError: (c) => {
    // The rest of the body is not read, so this connection cannot carry another request.
    c.header("Connection", "close");
    throw new ApiError("too_large", "A request may hold 1 MB at most.");
  },
});

/** Whatever the content type says, as `curl -d` and some tools give a wrong one. */
async function readBody(c: HttpContext): Promise<unknown> {
  let text = "";
  await withinSizeLimit(c, async () => {
    text = await c.req.text();
  });
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new ApiError("invalid_json", "The body is not valid JSON.");
  }
  return Array.isArray(body) ? null : body;
}

/** An empty parameter counts as left out, so that a first request can send `cursor=`. */
function readQuery(c: HttpContext): Record<string, string> {
  const given = [...new URL(c.req.url).searchParams].filter(([, value]) => value !== "");
  const names = new Set<string>();
  for (const [name] of given) {
    if (names.has(name)) throw invalidField(name, "one value");
    names.add(name);
  }
  return Object.fromEntries(given);
}

export async function readInput(c: HttpContext, { method }: ApiRoute): Promise<unknown> {
  if (method === "POST") return readBody(c);
  return method === "GET" ? readQuery(c) : c.req.param();
}

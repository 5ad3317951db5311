import { isShareCode } from "~/domain/challenge/challenge-entries";
import type { Services } from "~/server/http/services";
import type { HttpContext } from "~/server/platform/http/context";
import { refuse } from "~/server/platform/http/refusals";
import { standingOf } from "./standing";

/** `GET /api/entries/:code`. Friends know the code too, so the reply holds counts alone. */
export async function getStanding(c: HttpContext, { database }: Services): Promise<Response> {
  const code = c.req.param("code");
  const standing = isShareCode(code) ? await standingOf(database.read, code) : undefined;
  return standing ? c.json(standing) : refuse(c, 404, "entry_unknown", "No entry has this code.");
}

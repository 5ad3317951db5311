import { Hono } from "hono";
import { isShareCode } from "~/domain/challenge/challenge-entries";
import type { Database } from "~/server/platform/database/database";
import type { HttpEnv } from "~/server/platform/http/context";
import { refuse } from "~/server/platform/http/refusals";
import { standingOf } from "./standing";

export function challengeRoutes({ database }: { database: Database }): Hono<HttpEnv> {
  // Friends know the code too, so the response holds counts alone.
  return new Hono<HttpEnv>().get("/api/entries/:code", async (c) => {
    const code = c.req.param("code");
    const standing = isShareCode(code) ? await standingOf(database.read, code) : undefined;
    return standing ? c.json(standing) : refuse(c, 404, "entry_unknown", "No entry has this code.");
  });
}

import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { challengeCapacity, isShareCode } from "~/domain/challenge/challenge-entries";
import { isUuid, sessionCookie } from "~/domain/visits/visitor-cookies";
import type { HttpEnv } from "~/server/platform/http/context";
import { anyone } from "~/server/platform/http/route-access";
import type { Services } from "~/server/platform/services";
import { isLeftWaiting } from "./is-left-waiting";
import { standingOf } from "./standing";

export function challengeRoutes({ database, settings }: Services): Hono<HttpEnv> {
  // Friends know the code too, so the response holds counts alone.
  return new Hono<HttpEnv>().get("/api/entries/:code", anyone, async (c) => {
    const code = c.req.param("code");
    const capacity = challengeCapacity(settings());
    const standing = isShareCode(code)
      ? await standingOf(database.read, code, capacity, settings().challenge)
      : undefined;
    if (standing) return c.json(standing);

    // An entry that is released into a full round goes with its code, so only the browser can tell.
    const sessionId = getCookie(c, sessionCookie);
    const waits =
      capacity !== undefined &&
      isUuid(sessionId) &&
      (await isLeftWaiting(database.read, sessionId, capacity));
    const refusal = { error: "entry_unknown", message: "No entry has this code." };
    return c.json({ ...refusal, ...(waits && { waitingList: true }) }, 404);
  });
}

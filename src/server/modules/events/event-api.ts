import { eventsPerBatch } from "~/domain/visits/browser-events";
import type { Services } from "~/server/http/services";
import { identifyVisitor, isBot } from "~/server/modules/visitors/identify-visitor";
import { errorCode } from "~/server/platform/database/error-code";
import type { HttpContext } from "~/server/platform/http/context";
import { networkAddress } from "~/server/platform/http/network-address";
import { refuse } from "~/server/platform/http/refusals";
import { readJsonObject } from "~/server/platform/http/request-body";
import { readEvent } from "./read-event";

/** `POST /api/events`. One bad event is named in the reply and does not cost the others. */
export async function postEvents(c: HttpContext, services: Services): Promise<Response> {
  const { environment, eventLimiter, recordEvents, log } = services;
  const body = await readJsonObject(c);
  if (!body || !Array.isArray(body.events)) {
    return refuse(
      c,
      400,
      "malformed_json",
      "The body must be a JSON object with a list of events.",
    );
  }
  if (body.events.length > eventsPerBatch) {
    return refuse(c, 413, "too_large", `A batch may hold ${eventsPerBatch} events at most.`);
  }
  const waitSeconds = eventLimiter(
    networkAddress(c, environment.trustedProxies),
    body.events.length || 1,
  );
  if (waitSeconds > 0) {
    c.header("Retry-After", String(waitSeconds));
    return refuse(c, 429, "rate_limited", "Too many events from this network address.");
  }

  const read = body.events.map((event) => readEvent(event, Date.now()));
  const events = read.filter((event) => typeof event !== "string");
  const rejected = read.flatMap((error, index) =>
    typeof error === "string" ? [{ index, error }] : [],
  );
  try {
    await recordEvents(events, {
      ...identifyVisitor(c, services, { body }),
      isBot: isBot(c.env.incoming),
    });
  } catch (error) {
    log.error({ code: errorCode(error) }, "Events could not be stored");
    return refuse(c, 503, "not_stored", "The events could not be stored. Please try again.");
  }
  const isAllWrong = events.length === 0 && rejected.length > 0;
  return c.json({ accepted: events.length, rejected }, isAllWrong ? 422 : 200);
}

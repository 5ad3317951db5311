import * as v from "valibot";
import { isAccessRefusal, refusalCause } from "~/domain/ads/access-refusals";
import type { Channel, Verdict } from "~/server/modules/delivery/channels/channel";
import { adPlatformChannel } from "./ad-platform-channel";

const throttlingCodes = [4, 17, 341];
const invalidParameter = 100;

const accepted = v.object({ events_received: v.pipe(v.number(), v.minValue(1)) });
const refused = v.object({
  error: v.object({ code: v.number(), error_subcode: v.nullish(v.number()) }),
});

/** Meta's Conversions API. One event a request, because one bad event can fail a whole batch. */
export const metaChannel: Channel = adPlatformChannel("meta", {
  path: (pixelId) => `/${encodeURIComponent(pixelId)}/events`,

  request: (event, { token, testEventCode }) => ({
    body: { data: [event], access_token: token, test_event_code: testEventCode },
  }),

  judge(reply): Verdict | undefined {
    if (v.is(accepted, reply)) return { result: "delivered" };
    if (!v.is(refused, reply)) return undefined;
    // A bad token or permission is retried too: the event is fine, and goes once that is mended.
    const { code, error_subcode } = reply.error;
    const cause = refusalCause("meta", code, error_subcode ?? undefined);
    return {
      result: code === invalidParameter && !isAccessRefusal(cause) ? "never" : "later",
      cause,
      pause: throttlingCodes.includes(code) ? "back-off" : undefined,
    };
  },
});

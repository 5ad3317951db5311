import * as v from "valibot";
import { refusalCause } from "~/domain/ads/access-refusals";
import type { Channel, Verdict } from "~/server/modules/delivery/channels/channel";
import { adPlatformChannel } from "./ad-platform-channel";

const throttled = 40_100;
const invalidParameter = 40_002;

/** TikTok's Events API 2.0, which reports its errors inside a 200. */
export const tiktokChannel: Channel = adPlatformChannel("tiktok", {
  path: () => "/event/track/",

  request: (event, { pixelId, token, testEventCode }) => ({
    headers: { "access-token": token },
    body: {
      event_source: "web",
      event_source_id: pixelId,
      test_event_code: testEventCode,
      data: [event],
    },
  }),

  judge(reply): Verdict | undefined {
    if (!v.is(v.object({ code: v.number() }), reply)) return undefined;
    const { code } = reply;
    if (code === 0) return { result: "delivered" };
    return {
      result: code === invalidParameter ? "never" : "later",
      cause: refusalCause("tiktok", code),
      pause: code === throttled ? "back-off" : undefined,
    };
  },
});

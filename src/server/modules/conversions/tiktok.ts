import * as v from "valibot";
import { conversionNames } from "~/domain/ads/ad-platforms";
import { hashedEmail, inMajorUnits, type PlatformApi, sha256, type Verdict } from "./conversion";

const throttled = 40_100;
const permanentCodes = [40_001, 40_002];

/** TikTok's Events API 2.0, which reports its errors inside a 200. */
export const tiktokApi: PlatformApi = {
  path: () => "/event/track/",

  event(conversion): object {
    const { id, kind, at, match } = conversion;
    return {
      event: conversionNames.tiktok[kind],
      event_time: Math.floor(at / 1000),
      event_id: id,
      page: { url: match.url },
      user: {
        email: hashedEmail(conversion.email),
        external_id: sha256(conversion.sessionId),
        ttclid: match.ttclid,
        ttp: match.ttp,
        ip: match.ip,
        user_agent: match.userAgent,
      },
      properties: inMajorUnits(conversion),
    };
  },

  request: (event, { pixelId, token, testEventCode }) => ({
    headers: { "access-token": token },
    body: {
      event_source: "web",
      event_source_id: pixelId,
      test_event_code: testEventCode,
      data: [event],
    },
  }),

  verdict(reply): Verdict | undefined {
    if (!v.is(v.object({ code: v.number() }), reply)) return undefined;
    const { code } = reply;
    if (code === 0) return { failure: null };
    return {
      failure: `TikTok code ${code}`,
      isFinal: permanentCodes.includes(code),
      isThrottled: code === throttled,
    };
  },
};

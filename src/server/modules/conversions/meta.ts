import * as v from "valibot";
import { conversionNames } from "~/domain/ads/ad-platforms";
import { hashedEmail, inMajorUnits, type PlatformApi, sha256, type Verdict } from "./conversion";

const throttlingCodes = [4, 17, 341];
const invalidParameter = 100;

const accepted = v.object({ events_received: v.pipe(v.number(), v.minValue(1)) });
const refused = v.object({ error: v.object({ code: v.number() }) });

/** Lower case, without punctuation or spaces; accents stay. */
function hashedName(words: string[]): string | undefined {
  return sha256(words.join("").normalize("NFC").toLowerCase().replace(/\p{P}/gu, ""));
}

/** Meta's Conversions API. One event a request, because one bad event can fail a whole batch. */
export const metaApi: PlatformApi = {
  path: ({ pixelId }) => `/${encodeURIComponent(pixelId)}/events`,

  event(conversion): object {
    const { id, kind, at, match } = conversion;
    const words = conversion.name?.split(/\s+/) ?? [];
    return {
      event_name: conversionNames.meta[kind],
      event_time: Math.floor(at / 1000),
      event_id: id,
      action_source: "website",
      event_source_url: match.url,
      user_data: {
        em: hashedEmail(conversion.email),
        fn: hashedName(words.slice(0, 1)),
        ln: hashedName(words.slice(1)),
        external_id: sha256(conversion.sessionId),
        client_ip_address: match.ip,
        client_user_agent: match.userAgent,
        fbc: match.fbc,
        fbp: match.fbp,
      },
      custom_data: inMajorUnits(conversion),
    };
  },

  request: (event, { token, testEventCode }) => ({
    body: { data: [event], access_token: token, test_event_code: testEventCode },
  }),

  verdict(reply): Verdict | undefined {
    if (v.is(accepted, reply)) return { failure: null };
    if (!v.is(refused, reply)) return undefined;
    // A bad token or permission is retried too: the event is fine, and goes once that is mended.
    const { code } = reply.error;
    return {
      failure: `Meta code ${code}`,
      isFinal: code === invalidParameter,
      isThrottled: throttlingCodes.includes(code),
    };
  },
};

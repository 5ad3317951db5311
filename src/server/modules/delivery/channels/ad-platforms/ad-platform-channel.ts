import type { AdPlatform } from "~/domain/ads/ad-platforms";
import type {
  Channel,
  Destination,
  Outcome,
  Verdict,
} from "~/server/modules/delivery/channels/channel";
import { postJson } from "~/server/modules/delivery/channels/http/post-json";

interface Account {
  pixelId: string;
  token: string;
  testEventCode?: string;
}

/** How one platform's server-side API is called. */
interface PlatformApi {
  path(pixelId: string): string;
  request(event: object, account: Account): { body: object; headers?: Record<string, string> };
  /** What a reply means, whatever its status. Undefined when it is not the platform's own JSON. */
  judge(reply: unknown): Verdict | undefined;
}

/** Meta refuses an event after seven days. TikTok states no limit, and gets the same. */
export const conversionLifeMs = 7 * 24 * 60 * 60 * 1000 - 60_000;

export function platformDestinationName(platform: AdPlatform): string {
  return `${platform.toUpperCase()}_PIXEL_ID`;
}

export function withoutIpAddress(payload: string): string {
  const isAddress = (key: string): boolean => key === "ip" || key === "client_ip_address";
  return JSON.stringify(JSON.parse(payload), (key, value) => (isAddress(key) ? undefined : value));
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function sender(api: PlatformApi, url: string, account: Account): Destination["send"] {
  const judge = (status: number, text: string): Verdict =>
    api.judge(jsonIn(text)) ?? {
      result: "later",
      cause: `HTTP ${status} without the platform's answer`,
    };

  return async (message, signal): Promise<Outcome> => {
    const event = JSON.parse(message.body);
    if (Date.now() - event.event_time * 1000 > conversionLifeMs) {
      return { result: "never", cause: "too old" };
    }
    const { headers, body } = api.request(event, account);
    return postJson(
      { url, headers, body: JSON.stringify(body), secret: account.token, judge },
      signal,
    );
  };
}

/** A platform is a destination once it has both a pixel id and a token. */
export function adPlatformChannel(platform: AdPlatform, api: PlatformApi): Channel {
  const name = platformDestinationName(platform);
  return {
    reservedNames: [name],
    destinations({ tracking, delivery }, { pixelIds, adTokens }): Destination[] {
      const [pixelId, token] = [pixelIds[platform], adTokens[platform]];
      if (!pixelId || !token) return [];
      const { apiUrl, testEventCode } = tracking[platform];
      const { ratePerSecond, timeoutSeconds } = delivery;
      const url = apiUrl.replace(/\/$/, "") + api.path(pixelId);
      const send = sender(api, url, { pixelId, token, testEventCode });
      return [
        {
          name,
          url,
          flows: [platform],
          ratePerSecond,
          timeoutSeconds,
          send,
          redact: withoutIpAddress,
        },
      ];
    },
    check: (_, { pixelIds, adTokens }) =>
      adTokens[platform] && !pixelIds[platform]
        ? [`${platform.toUpperCase()}_ACCESS_TOKEN is set, but ${name} is not.`]
        : [],
  };
}

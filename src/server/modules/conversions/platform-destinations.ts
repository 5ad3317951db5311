import { type AdPlatform, adPlatforms } from "~/domain/ads/ad-platforms";
import type { Settings } from "~/domain/settings/schema";
import type { Destination } from "~/server/modules/delivery/webhook/destinations";
import type { Protocol } from "~/server/modules/delivery/webhook/send-webhook";
import type { Environment } from "~/server/platform/environment";
import type { PlatformAccount, PlatformApi } from "./conversion";
import { metaApi } from "./meta";
import { tiktokApi } from "./tiktok";

export const platformApis: Record<AdPlatform, PlatformApi> = { meta: metaApi, tiktok: tiktokApi };

/** Meta refuses an event after seven days. TikTok states no limit, and gets the same. */
export const conversionLifeMs = 7 * 24 * 60 * 60 * 1000 - 60_000;

export function destinationName(platform: AdPlatform): string {
  return `${platform.toUpperCase()}_PIXEL_ID`;
}

export function withoutIpAddress(payload: string): string {
  const isAddress = (key: string): boolean => key === "ip" || key === "client_ip_address";
  return JSON.stringify(JSON.parse(payload), (key, value) => (isAddress(key) ? undefined : value));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function protocolOf(api: PlatformApi, account: PlatformAccount): Protocol {
  return {
    isStale: (payload) => Date.now() - JSON.parse(payload).event_time * 1000 > conversionLifeMs,
    request({ body }): ReturnType<Protocol["request"]> {
      const request = api.request(JSON.parse(body), account);
      return { headers: request.headers ?? {}, body: JSON.stringify(request.body) };
    },
    verdict: (status, text) =>
      api.verdict(parsed(text)) ?? { failure: `HTTP ${status} without the platform's answer` },
    keep: withoutIpAddress,
  };
}

/** The platforms that have both a pixel id and a token. */
export function platformDestinations(settings: Settings, environment: Environment): Destination[] {
  return adPlatforms.flatMap((platform) => {
    const [pixelId, token] = [environment.pixelIds[platform], environment.adTokens[platform]];
    if (!pixelId || !token) return [];
    const account = { ...settings.tracking[platform], pixelId, token };
    const api = platformApis[platform];
    return {
      name: destinationName(platform),
      url: account.apiUrl.replace(/\/$/, "") + api.path(account),
      secret: token,
      flows: [platform],
      ratePerSecond: settings.delivery.ratePerSecond,
      timeoutSeconds: settings.delivery.timeoutSeconds,
      protocol: protocolOf(api, account),
    };
  });
}

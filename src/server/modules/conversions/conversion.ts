import { createHash } from "node:crypto";
import type { ConversionKind } from "~/domain/ads/ad-platforms";
import type { Answer } from "~/server/modules/delivery/webhook/send-webhook";
import type { AdMatch } from "~/server/modules/visitors/visitor";

/** All that an ad platform is told. Survey answers and quiz amounts have no place in it. */
export interface Conversion {
  /** Shared with the pixel's copy of the event, if there is one. */
  id: string;
  kind: ConversionKind;
  at: number;
  sessionId: string;
  match: AdMatch;
  email?: string;
  name?: string;
  money?: { cents: number; currency: string };
}

export interface PlatformAccount {
  pixelId: string;
  token: string;
  apiUrl: string;
  testEventCode?: string;
}

/** What a platform's reply means, whatever its status. */
export type Verdict = Pick<Answer, "failure" | "isFinal" | "isThrottled">;

/** One platform's server-side API. */
export interface PlatformApi {
  path(account: PlatformAccount): string;
  /** The event as it waits in the outbox: hashed, and without the token. */
  event(conversion: Conversion): object;
  request(
    event: object,
    account: PlatformAccount,
  ): { body: object; headers?: Record<string, string> };
  /** Undefined when the reply is not the platform's own JSON. */
  verdict(reply: unknown): Verdict | undefined;
}

export function sha256(text: string | undefined): string | undefined {
  return text ? createHash("sha256").update(text).digest("hex") : undefined;
}

export function hashedEmail(email: string | undefined): string | undefined {
  return sha256(email?.trim().toLowerCase());
}

export function inMajorUnits({ money }: Conversion): object | undefined {
  return money && { value: money.cents / 100, currency: money.currency.toUpperCase() };
}

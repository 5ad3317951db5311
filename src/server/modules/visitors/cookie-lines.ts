import { generateCookie } from "hono/cookie";
import { mapTexts } from "~/domain/text/copy";
import type { Touch } from "~/domain/visits/attribution";
import { sessionCookie, touchCookies, visitorCookieSeconds } from "~/domain/visits/visitor-cookies";
import type { Visitor } from "./visitor";

/** Browsers drop a cookie of over 4096 bytes. */
const maxCookieBytes = 3950;

/** A `Set-Cookie` line for a cookie that scripts can read. */
export function cookieLine(
  name: string,
  value: string,
  maxAge: number = visitorCookieSeconds,
): string {
  return generateCookie(name, value, { maxAge, path: "/", sameSite: "Lax" });
}

function touchCookie(name: string, touch: Touch): string {
  const whole = cookieLine(name, JSON.stringify(touch));
  if (whole.length <= maxCookieBytes) return whole;
  const shortened = mapTexts(touch, "", (text) => [...text].slice(0, 40).join(""));
  return cookieLine(name, JSON.stringify(shortened));
}

export function visitorCookies({ sessionId, attribution }: Visitor): string[] {
  return [
    cookieLine(sessionCookie, sessionId),
    touchCookie(touchCookies.first, attribution.first),
    touchCookie(touchCookies.last, attribution.last),
  ];
}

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
  return `${name}=${encodeURIComponent(value)}; Max-Age=${maxAge}; Path=/; SameSite=Lax`;
}

function touchCookie(name: string, touch: Touch): string {
  const whole = cookieLine(name, JSON.stringify(touch));
  if (whole.length <= maxCookieBytes) return whole;
  const shortened = mapTexts(touch, "", (text) => [...text].slice(0, 40).join(""));
  return cookieLine(name, JSON.stringify(shortened));
}

export function visitorCookies({ sessionId, attribution: { first, last } }: Visitor): string[] {
  const firstLine = touchCookie(touchCookies.first, first);
  // A newcomer's two touches are the same, and need encoding only once.
  const lastLine =
    last === first
      ? firstLine.replace(touchCookies.first, touchCookies.last)
      : touchCookie(touchCookies.last, last);
  return [cookieLine(sessionCookie, sessionId), firstLine, lastLine];
}

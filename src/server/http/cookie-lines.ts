import { mapTexts } from "~/domain/text/copy";
import type { Attribution, Touch } from "~/domain/visits/attribution";
import { sessionCookie, touchCookies, visitorCookieSeconds } from "~/domain/visits/visitor-cookies";
import type { Visitor } from "~/server/modules/visitors/visitor";

const valueByteLimit = 3900;

/** A `Set-Cookie` line that scripts can read. The value must be encoded already. */
export function cookieLine(
  name: string,
  value: string,
  maxAge: number = visitorCookieSeconds,
): string {
  return `${name}=${value}; Max-Age=${maxAge}; Path=/; SameSite=Lax`;
}

function encoded(touch: Touch): string {
  const whole = encodeURIComponent(JSON.stringify(touch));
  if (whole.length <= valueByteLimit) return whole;
  // A browser would drop the whole cookie, and the source with it.
  const shortened = mapTexts(touch, "", (text) => [...text].slice(0, 40).join(""));
  return encodeURIComponent(JSON.stringify(shortened));
}

export function touchCookieLines({ first, last }: Attribution): string[] {
  const firstValue = encoded(first);
  return [
    cookieLine(touchCookies.first, firstValue),
    cookieLine(touchCookies.last, last === first ? firstValue : encoded(last)),
  ];
}

export function visitorCookies({ sessionId, attribution }: Visitor): string[] {
  return [cookieLine(sessionCookie, sessionId), ...touchCookieLines(attribution)];
}

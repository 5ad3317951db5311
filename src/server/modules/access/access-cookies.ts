import { generateCookie, getCookie } from "hono/cookie";
import type { Settings } from "~/domain/settings/schema";
import type { HttpContext } from "~/server/platform/http/context";

const lifetimeSeconds = {
  access_pass: 30 * 24 * 60 * 60,
  /** Makes the next view of the page say that the code was right. */
  access_granted: 60,
};

type AccessCookie = keyof typeof lifetimeSeconds;

export function readAccessCookie(c: HttpContext, name: AccessCookie): string | undefined {
  return getCookie(c, name);
}

/** An empty value removes the cookie. */
export function writeAccessCookie(
  c: HttpContext,
  settings: Settings,
  name: AccessCookie,
  value: string,
): void {
  const cookie = generateCookie(name, value, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: settings.publicUrl?.startsWith("https:"),
    maxAge: value ? lifetimeSeconds[name] : 0,
  });
  c.env.outgoing.appendHeader("Set-Cookie", cookie);
}

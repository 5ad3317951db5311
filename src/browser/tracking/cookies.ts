import { visitorCookieSeconds } from "~/domain/visits/visitor-cookies";

function allCookies(): string[] {
  try {
    return document.cookie.split("; ");
  } catch {
    return [];
  }
}

export function cookieNames(): string[] {
  return allCookies().map((cookie) => cookie.split("=")[0] ?? "");
}

export function readCookie(name: string): string | null {
  const entry = allCookies().find((cookie) => cookie.startsWith(`${name}=`));
  try {
    return entry ? decodeURIComponent(entry.slice(name.length + 1)) : null;
  } catch {
    return null;
  }
}

function setCookie(cookie: string): void {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: in-app browsers have no Cookie Store API.
    document.cookie = `${cookie}; Path=/; SameSite=Lax${secure}`;
  } catch {
    // The page works without it.
  }
}

export function writeCookie(
  name: string,
  value: string,
  seconds: number | "session" = visitorCookieSeconds,
): void {
  // Safari shortens the life of a cookie that a script writes, so the server's own is left alone.
  if (readCookie(name) === value) return;
  const lifetime = seconds === "session" ? "" : `; Max-Age=${seconds}`;
  setCookie(`${name}=${encodeURIComponent(value)}${lifetime}`);
}

/** Pixels write theirs on a parent domain, so each of those is tried. */
export function deleteCookie(name: string): void {
  const labels = location.hostname.split(".");
  setCookie(`${name}=; Max-Age=0`);
  for (let skip = 0; skip < labels.length - 1; skip++) {
    setCookie(`${name}=; Max-Age=0; Domain=${labels.slice(skip).join(".")}`);
  }
}

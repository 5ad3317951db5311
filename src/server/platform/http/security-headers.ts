import type { MiddlewareHandler } from "hono";
import type { Settings } from "~/domain/settings/schema";
import { type HeaderValues, type HttpEnv, personal } from "./context";

export function securityHeaders(settings: Settings): HeaderValues {
  return {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    ...(settings.publicUrl?.startsWith("https:") && {
      "Strict-Transport-Security": "max-age=31536000",
    }),
    ...(settings.mode === "preview" && { "X-Robots-Tag": "noindex" }),
  };
}

/** Gives a reply the strictest value for each header that its handler left out. */
export function safeDefaults(settings: () => Settings): MiddlewareHandler<HttpEnv> {
  return (c, next) => {
    // On the connection, where a handler's own headers win. On the response it would be far slower.
    const { outgoing } = c.env;
    const headers = securityHeaders(settings());
    for (const name in headers) outgoing.setHeader(name, headers[name] ?? "");
    outgoing.setHeader("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
    outgoing.setHeader("Cache-Control", personal);
    return next();
  };
}

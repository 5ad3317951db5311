import type { MiddlewareHandler } from "hono";
import type { Settings } from "~/domain/settings/schema";
import { type HttpEnv, personal } from "./context";

/** Gives every response the strictest value for each header that its handler leaves out. */
export function securityHeaders(settings: () => Settings): MiddlewareHandler<HttpEnv> {
  return (c, next) => {
    const { publicUrl, mode } = settings();
    // Set on Node's response, where a handler's own headers replace them.
    const { outgoing } = c.env;
    outgoing
      .setHeader("X-Content-Type-Options", "nosniff")
      .setHeader("X-Frame-Options", "SAMEORIGIN")
      .setHeader("Referrer-Policy", "strict-origin-when-cross-origin")
      .setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
      .setHeader("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
      .setHeader("Cache-Control", personal);
    if (publicUrl?.startsWith("https:")) {
      outgoing.setHeader("Strict-Transport-Security", "max-age=31536000");
    }
    if (mode === "preview") outgoing.setHeader("X-Robots-Tag", "noindex");
    return next();
  };
}

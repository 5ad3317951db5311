import { type AdminRequest, adminAddress } from "~/dashboard/server/admin-request";
import type { AccessVerdict } from "~/domain/site/access";
import { loginSeconds } from "~/server/modules/accounts";
import { networkAddress } from "~/server/platform/http/network-address";

export function showSignIn(request: AdminRequest): Promise<Response> {
  return request.show({ name: "signIn", data: { next: adminAddress(request.query("next")) } });
}

export async function signIn(request: AdminRequest): Promise<Response> {
  const { c, fields, services } = request;
  const { logins, signInLimiter } = services.admin;
  const address = networkAddress(c, services.environment.trustedProxies);
  // Guesses sent together would all be hashed before the first one counts towards a lockout.
  const waitSeconds = signInLimiter(address);
  const verdict: AccessVerdict =
    waitSeconds > 0
      ? { status: "locked", waitSeconds }
      : await logins.attempt(address, fields.password ?? "");

  const next = adminAddress(fields.next);
  if (verdict.status === "granted") {
    request.setCookie("admin_login", await logins.begin(), loginSeconds);
    return c.redirect(next, 303);
  }
  const isLocked = verdict.status === "locked";
  if (isLocked) c.env.outgoing.setHeader("Retry-After", verdict.waitSeconds);
  return request.show({ name: "signIn", data: { verdict, next } }, isLocked ? 429 : 401);
}

export async function signOut(request: AdminRequest): Promise<Response> {
  await request.services.admin.logins.end(request.login ?? "");
  request.setCookie("admin_login", "", 0);
  return request.done("/admin/sign-in", "signedOut");
}

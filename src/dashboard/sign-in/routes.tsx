import { ownAddress, signInPath } from "~/dashboard/shell/address";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import type { AccessVerdict } from "~/domain/site/access";
import { loginSeconds } from "~/server/modules/accounts";
import { senderNetwork } from "~/server/platform/http/network-address";
import { hiddenSender } from "~/server/platform/http/untrusted-proxy";
import { signInCopy } from "./copy";
import { SignInView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof signInCopy.nl.notices>;

function showForm(
  request: ScreenRequest,
  verdict?: AccessVerdict,
  status?: number,
): Promise<Response> {
  const next = ownAddress(verdict ? request.fields.next : request.query("next"));
  const isLockShared =
    verdict?.status === "locked" &&
    Boolean(hiddenSender(request.c, request.services.environment.trustedProxies));
  const view = <SignInView verdict={verdict} next={next} isLockShared={isLockShared} />;
  return request.show(view, { status, isDark: true });
}

async function signIn(request: ScreenRequest): Promise<Response> {
  const { c, fields, services } = request;
  const { logins } = services;
  const network = senderNetwork(c, services.environment.trustedProxies);
  const verdict = await logins.attempt(network, fields.password ?? "");

  if (verdict.status === "granted") {
    request.setCookie("admin_login", await logins.begin(), loginSeconds);
    return c.redirect(ownAddress(fields.next), 303);
  }
  const isLocked = verdict.status === "locked";
  if (isLocked) {
    c.env.outgoing.setHeader("Retry-After", verdict.waitSeconds);
    services.problems.report("signInLocked");
  }
  return showForm(request, verdict, isLocked ? 429 : 401);
}

async function signOut(request: ScreenRequest): Promise<Response> {
  if (request.login) await request.services.logins.end(request.login);
  request.setCookie("admin_login", "", 0);
  return request.done(signInPath, "signedOut");
}

export const signInScreen: Screen = {
  copy: signInCopy,
  routes: [
    get("/admin/sign-in", "anyone", showForm),
    post("/admin/sign-in", "anyone", signIn, 16_000),
    post("/admin/sign-out", "self:manage", signOut),
  ],
};

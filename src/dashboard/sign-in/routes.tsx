import { ownAddress, signInPath } from "~/dashboard/shell/address";
import type { DashboardRequest, FormValues } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import type { AccessVerdict } from "~/domain/site/access";
import { operatorCookie } from "~/domain/visits/visitor-cookies";
import { loginSeconds } from "~/server/modules/accounts";
import { senderNetwork } from "~/server/platform/http/network-address";
import { hiddenSender } from "~/server/platform/http/untrusted-proxy";
import { signInCopy } from "./copy";
import { SignInView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof signInCopy.nl.notices>;

const signOutPath = "/admin/sign-out";

/** The mark outlasts the login, as the operator also looks at the site while signed out. */
const operatorSeconds = 365 * 24 * 60 * 60;

function statusOf(verdict: AccessVerdict | undefined, kept: FormValues | undefined): number {
  if (verdict?.status === "locked") return 429;
  return verdict || kept ? 401 : 200;
}

function showForm(
  request: ScreenRequest,
  verdict?: AccessVerdict,
  kept?: FormValues,
): Promise<Response> {
  const { c, fields, services, language } = request;
  const next = ownAddress(kept ? kept.back : (fields.next ?? request.query("next")));
  const isLockShared =
    verdict?.status === "locked" && Boolean(hiddenSender(c, services.environment.trustedProxies));
  const form = kept && { action: request.ownPath(), values: kept };
  return request.show(<SignInView {...{ verdict, next, isLockShared }} kept={form} />, {
    title: signInCopy[language].title,
    status: statusOf(verdict, kept),
    isDark: true,
    resend: form,
  });
}

/** Puts a new login on the request if the password is right. */
async function attempt(request: ScreenRequest, password: string): Promise<AccessVerdict> {
  const { c, services } = request;
  const { logins } = services;
  const network = senderNetwork(c, services.environment.trustedProxies);
  const verdict = await logins.attempt(network, password);
  if (verdict.status === "granted") {
    const token = await logins.begin();
    request.setCookie("admin_login", token, loginSeconds);
    request.setCookie(operatorCookie, "1", operatorSeconds);
    request.login = await logins.find(token);
  }
  if (verdict.status === "locked") {
    c.env.outgoing.setHeader("Retry-After", verdict.waitSeconds);
    services.problems.report("signInLocked");
  }
  return verdict;
}

async function signIn(request: ScreenRequest): Promise<Response> {
  const { c, fields } = request;
  const verdict = await attempt(request, fields.password ?? "");
  return request.login ? c.redirect(ownAddress(fields.next), 303) : showForm(request, verdict);
}

async function signOut(request: ScreenRequest): Promise<Response> {
  if (request.login) await request.services.logins.end(request.login);
  request.setCookie("admin_login", "", 0);
  return request.done(signInPath, "signedOut");
}

/**
 * Takes a form whose login has ended. The sign-in carries its input along, and posts to the form's
 * own address. Once that has brought the password, this returns nothing and the form goes ahead.
 */
export async function resumeForm(request: ScreenRequest): Promise<Response | undefined> {
  if (request.url.pathname === signOutPath) return signOut(request);
  const { token, password, ...kept } = request.fields;
  request.login = undefined;
  request.fields = kept;
  const isSignIn = token === undefined && password !== undefined;
  const verdict = isSignIn ? await attempt(request, password) : undefined;
  return request.login ? undefined : showForm(request, verdict, kept);
}

export const signInScreen: Screen = {
  copy: signInCopy,
  routes: [
    get("/admin/sign-in", "anyone", showForm),
    post("/admin/sign-in", "anyone", signIn, 16_000),
    post(signOutPath, "self:manage", signOut),
  ],
};

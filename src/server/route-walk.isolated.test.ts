import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { Browser } from "../../tests/support/colleagues";
import { send } from "../../tests/support/http-client";
import { secrets, startWalkedFunnel } from "../../tests/support/walked-funnel";
import { permissions } from "./modules/accounts";
import { createToken, scopes } from "./modules/tokens";
import { listRoutes, type NamedRoute, refusingUnnamed } from "./platform/http/route-access";

// No route or screen is listed here. They come from the running app, and from the links that it shows.

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));
vi.mock("./platform/http/route-access", async (importOriginal) => {
  const original = await importOriginal();
  return { ...original, refusingUnnamed: vi.fn(original.refusingUnnamed) };
});

/** Written out, so that giving a role more takes a change here too. */
const granted = {
  owner: permissions,
  editor: ["reports:read", "spend:write", "pages:write", "mail:write", "self:manage"],
  analyst: ["reports:read", "self:manage"],
};

let funnel: Awaited<ReturnType<typeof startWalkedFunnel>>;
let routes: NamedRoute[];
let ownersPages: Map<string, string>;

const secretsIn = (text: string) =>
  secrets.filter((secret) =>
    text
      .replace(/(?<=\d)[.,]/g, "")
      .toLowerCase()
      .includes(secret.toLowerCase()),
  );
const addressesIn = (html: string, pattern: RegExp) =>
  [...html.matchAll(pattern)].map(([, address]) => address.replaceAll("&amp;", "&"));
const formTokenIn = (html: string) => /name="token" value="([^"]+)"/.exec(html)?.[1] ?? "";

/** Addresses that differ only in their filters count as one. */
function kindOf(address: string) {
  const { pathname, searchParams: query } = new URL(address, "http://admin");
  const keys = [...query.keys()].filter(
    (key) => !/^(lang|period|metric|source|campaign|ad|page|language|from|to)$/.test(key),
  );
  return [pathname, keys.sort(), query.get("document")?.split(":")[0], query.get("id")].join(" ");
}

/** Follows every kind of link and frame that a browser is shown. None may be refused. */
async function crawl(browser: Browser) {
  const [waiting, pages] = [new Map([[kindOf("/admin"), "/admin"]]), new Map<string, string>()];
  for (const address of waiting.values()) {
    const { status, to, html } = await browser.send(address);
    expect(status === 403 || status >= 500, `${address} gave ${status}`).toBe(false);
    pages.set(address, html);
    for (const found of [
      ...addressesIn(html, /(?:href|src)="(\/admin[^"#]*)/g),
      ...(to ? [to] : []),
    ]) {
      if (!waiting.has(kindOf(found))) waiting.set(kindOf(found), found);
    }
  }
  return pages;
}

beforeAll(async () => {
  funnel = await startWalkedFunnel();
  routes = listRoutes(vi.mocked(refusingUnnamed).mock.calls[0][0]);
  ownersPages = await crawl(funnel.roles.owner);
}, 180_000);
afterAll(() => funnel?.stop());

test("every route names what it needs, and few behind the dashboard or the API are open", () => {
  const known = [...permissions, "document", "secret", "anyone"];
  expect(routes.filter(({ need }) => !known.includes(need))).toEqual([]);
  const open = routes.filter(
    ({ path, need }) => need === "anyone" && /^\/(admin|api\/v1)/.test(path),
  );
  for (const { path } of open)
    expect(path).toMatch(/^\/admin\/(sign-in|monday-mail\/stop$)|^\/api\/v1\/(openapi\.json|\*)$/);
});

test("the owner does come across everything that others must not", () => {
  expect(secretsIn([...ownersPages.values()].join())).toEqual(secrets);
});

test.each(["editor", "analyst"])(
  "an %s is shown only what they can use, and no person",
  async (role) => {
    const browser = funnel.roles[role];
    const pages = await crawl(browser);
    for (const [address, html] of pages) {
      for (const action of addressesIn(html, /<form(?=[^>]*"post")[^>]*action="([^"?]+)/g)) {
        const { need } = routes.find(({ method, path }) => method === "POST" && path === action);
        expect
          .soft([...granted[role], "document", "anyone"], `${action} on ${address}`)
          .toContain(need);
      }
    }
    for (const address of ownersPages.keys()) {
      const html = pages.get(address) ?? (await browser.open(address));
      // A page repeats its own address in its forms.
      if (secretsIn(address).length === 0) pages.set(address, html);
    }
    for (const [address, html] of pages) expect.soft(secretsIn(html), address).toEqual([]);
  },
  180_000,
);

interface Caller {
  /** Where its credentials count. */
  realm?: string;
  holds: readonly string[];
  headers?: Record<string, string>;
  formToken?: string;
}

async function walk({ realm, holds, headers, formToken = "" }: Caller) {
  // Signing out comes last.
  const isLast = ({ path }) => Number(path === "/admin/sign-out");
  for (const { method: given, path, need } of routes.toSorted(
    (one, other) => isLast(one) - isLast(other),
  )) {
    const method = given === "ALL" ? "GET" : given;
    const isForm = path.startsWith("/admin");
    const body = isForm ? `token=${formToken}` : "{}";
    const type = isForm ? "application/x-www-form-urlencoded" : "application/json";
    const reply = await send(`${funnel.url}${path.replace(/:[^/]+|\*/g, "1")}?id=1`, {
      method,
      headers: { ...headers, "content-type": type },
      body: method === "POST" ? body : undefined,
    });
    const { status } = reply;
    const label = `${method} ${path} gave ${status}`;
    expect.soft(status, label).toBeLessThan(500);
    if (!holds.includes("leads:read")) expect.soft(secretsIn(reply.text), label).toEqual([]);
    if (need === "secret") expect.soft(status, label).toBeGreaterThanOrEqual(400);
    if (need === "secret" || need === "anyone") continue;
    // A request that names no document is about the settings.
    const isAllowed =
      path.startsWith(realm) && holds.includes(need === "document" ? "settings:write" : need);
    const toSignIn = /^\/admin\/sign-in(?!\?done)/.test(reply.headers.location ?? "");
    expect.soft(status === 401 || status === 403 || toSignIn, label).toBe(!isAllowed);
  }
}

test("without a login, only the open routes answer", () => walk({ holds: [] }), 120_000);

test.each(scopes)(
  "a token for %s opens those routes of the API alone",
  async (scope) => {
    const { secret } = await createToken(funnel.database, { name: scope, scopes: [scope] });
    await walk({
      realm: "/api/v1",
      holds: [scope],
      headers: { authorization: `Bearer ${secret}` },
    });
  },
  120_000,
);

test.each(Object.keys(granted))(
  "an %s opens the dashboard's routes of that role alone",
  async (role) => {
    const { cookies, open } = funnel.roles[role];
    const headers = { cookie: `admin_login=${cookies.get("admin_login")}` };
    await walk({
      realm: "/admin",
      holds: granted[role],
      headers,
      formToken: formTokenIn(await open("/admin")),
    });
  },
  120_000,
);

import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { cleanUpFunnels, runCommand, startFunnel } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { sampleTrade } from "../support/sample-trade";

afterAll(cleanUpFunnels);

const env = { ACCESS_CODE: "sesame" };
const offerWords = /Most Popular|Get More Signals|EXMPL|Example Aerospace/;

const tryCode = ({ url }, code) => send(`${url}/api/access`, { body: JSON.stringify({ code }) });
const getPage = ({ url }, cookie = "") => send(`${url}/marketing`, { headers: { cookie } });

test("the offer is sent only after the code, and never through the page cache", async () => {
  const funnel = await startFunnel({ env });
  const granted = await tryCode(funnel, "sesame");
  expect(granted.headers["set-cookie"]?.[0]).toMatch(/^access_pass=.*HttpOnly/);
  const offer = await getPage(funnel, granted.cookie);
  expect(offer.text).toMatch(offerWords);
  expect(offer.headers["cache-control"]).toBe("private, no-store");

  for (const cookie of ["", "access_pass=stale; access_granted=1"]) {
    const gate = await getPage(funnel, cookie);
    expect(gate.headers).toMatchObject({
      "cache-control": "public, no-cache",
      etag: expect.any(String),
    });
    expect(gate.text).toContain("Access code");
    expect(gate.text).not.toMatch(offerWords);
    expect(gate.text).not.toMatch(/sesame|€|\/go\/monthly/);
  }
  expect(funnel.output()).not.toContain("sesame");
});

test("no script holds the offer's words or trades", () => {
  const folder = "build/client/assets";
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  expect(scripts).toContainEqual(expect.stringMatching(/^gate\.island/));
  expect(
    scripts.filter((name) => offerWords.test(readFileSync(`${folder}/${name}`, "utf8"))),
  ).toEqual([]);
});

test("a generated code is printed once and lasts, and its passes end with it", async () => {
  const first = await startFunnel();
  await first.stop();
  const code = /access code for \/marketing is (\S+)/.exec(first.output())?.[1];

  const second = await startFunnel({ dir: first.dir });
  const { cookie } = await tryCode(second, code);
  expect((await getPage(second, cookie)).text).toMatch(offerWords);
  await second.stop();
  expect(second.output()).not.toContain("access code");

  const third = await startFunnel({ dir: first.dir, env });
  expect((await getPage(third, cookie)).text).not.toMatch(offerWords);
  expect((await tryCode(third, code)).status).toBe(403);
});

test("guesses sent together get five turns, and the lockout outlasts a restart", async () => {
  const funnel = await startFunnel({ env });
  const replies = await Promise.all(Array.from({ length: 20 }, () => tryCode(funnel, "wrong")));
  const left = replies.flatMap((reply) => reply.json().attemptsLeft ?? []);
  expect(left.sort()).toEqual([1, 2, 3, 4]);
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(16);
  await funnel.stop("SIGKILL");

  const restarted = await startFunnel({ dir: funnel.dir, env });
  const form = await postForm(`${restarted.url}/marketing`, { code: "sesame" });
  for (const refused of [await tryCode(restarted, "sesame"), form]) {
    expect(refused).toMatchObject({ status: 429, cookie: "" });
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    expect(refused.text).not.toMatch(offerWords);
  }
  const page = await getPage(restarted);
  expect(page.text).toMatch(/<input[^>]* disabled/);
  expect(page.headers["cache-control"]).toBe("private, no-store");
});

test("a request without a code is refused and costs no attempt", async () => {
  const funnel = await startFunnel({ env });
  const api = `${funnel.url}/api/access`;
  expect((await tryCode(funnel, ["sesame"])).status).toBe(422);
  expect((await send(api, { body: "{" })).status).toBe(400);
  expect((await send(api)).status).toBe(405);
  expect((await send(`${funnel.url}/marketing`, { body: "{}" })).status).toBe(400);
  expect((await tryCode(funnel, "wrong")).json()).toEqual({ status: "wrong", attemptsLeft: 4 });
});

test("the gate goes when its page is switched off", async () => {
  const funnel = await startFunnel({ env, settings: { pagesOff: ["/marketing"] } });
  expect((await tryCode(funnel, "sesame")).status).toBe(404);
  expect((await postForm(`${funnel.url}/marketing`, { code: "sesame" })).status).toBe(404);
});

test("a live funnel sends no example, and no trade without a source", async () => {
  const funnel = await startFunnel({
    env,
    settings: liveSettings({ trades: [sampleTrade("NOSRC")] }),
  });
  const { text, headers } = await postForm(`${funnel.url}/marketing`, { code: "sesame" });
  expect(text).toContain("New signals are added weekly");
  expect(text).not.toMatch(/NOSRC|EXMPL|Save 38%/);
  expect(headers["set-cookie"]?.[0]).toContain("Secure");
});

test("a trade disclosed before it was made is refused with its key", async () => {
  const trade = sampleTrade("TEST");
  trade.transaction.disclosureDate = "01-03-2026";
  const { code, stderr } = await runCommand(["start"], { settings: { trades: [trade] } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/disclosureDate.*a date on or after the trade/);
});

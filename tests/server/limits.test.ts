import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { startReceiver } from "../support/receiver";

afterAll(cleanUpFunnels);

const password = "a long enough password";
const from = (address) => ({ "x-forwarded-for": address, "accept-language": "en" });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const soon = (read) => expect.poll(read, { timeout: 15_000 });

async function watchedFunnel(env = {}, settings = {}) {
  const [receiver, alerts] = await Promise.all([startReceiver(), startReceiver()]);
  onTestFinished(() => Promise.all([receiver.close(), alerts.close()]));
  const funnel = await startFunnel({
    settings: { delivery: { ratePerSecond: 1000 }, ...settings },
    env: {
      ADMIN_PASSWORD: password,
      WEBHOOK_URL: receiver.url,
      ALERT_WEBHOOK_URL: alerts.url,
      ...env,
    },
  });
  const signIn = (typed, headers) =>
    postForm(`${funnel.url}/admin/sign-in`, { password: typed }, headers);
  const { cookie } = await signIn(password);
  const screen = async (path = "") =>
    (await send(`${funnel.url}/admin${path}`, { headers: { cookie, "accept-language": "en" } }))
      .text;

  /** The operator can read it in the log, the overview and an alert. */
  async function expectTold(words) {
    await soon(funnel.output).toMatch(words);
    await soon(screen).toMatch(words);
    await alerts.waitFor(({ body }) => words.test(body.text));
    expect(await screen()).not.toContain("Nothing is broken");
  }
  return { ...funnel, receiver, cookie, signIn, screen, expectTold };
}

test("every limit and lockout counts an IPv6 /64 as one", async () => {
  const limits = { leadsPerMinute: 5, eventsPerMinute: 5 };
  const { url, signIn, expectTold } = await watchedFunnel({ TRUST_PROXY: "1" }, { limits });
  const doors = [
    (headers) => postLead(url, {}, headers),
    (headers) => send(`${url}/api/events`, { headers, body: '{"events":[]}' }),
    (headers) => send(`${url}/api/access`, { headers, body: '{"code":"wrong"}' }),
    (headers) => signIn("wrong", headers),
  ];
  for (const knock of doors) {
    await times(5, (n) => knock(from(`2001:db8:0:1::${n}`)));
    expect((await knock(from("2001:db8:0:1:a:b:c:d"))).status).toBe(429);
    expect((await knock(from("2001:db8:0:2::1"))).status).not.toBe(429);
  }
  await expectTold(/Signups refused since .*: 1\./);
  await expectTold(/Sign-in attempts refused/);
});

test("a proxy that is not trusted is named, also to the operator whom it locks out", async () => {
  const { signIn, screen, expectTold } = await watchedFunnel();
  expect(await screen()).toContain("Nothing is broken");
  await times(5, () => signIn("wrong", from("203.0.113.1")));
  const locked = await signIn(password, from("203.0.113.2"));
  expect([locked.status, locked.text]).toEqual([429, expect.stringContaining("Set TRUST_PROXY")]);
  await expectTold(/through a proxy that TRUST_PROXY does not count/);
});

test("a burst from one address is thanked, held, explained and released without the bots", async () => {
  const { url, receiver, cookie, command, screen, expectTold } = await watchedFunnel();
  const ids = await times(200, () => randomUUID());
  const post = (n) => postLead(url, { id: ids[n], email: `${n}@example.com` });
  const replies = await times(200, post);
  expect(replies.map((reply) => reply.json())).toEqual(ids.map((id) => ({ id })));
  await expectTold(/one network address sent over 120 signups a minute/);
  // A retry stays the same lead, on whichever side of the limit it falls.
  expect((await times(200, post)).map((reply) => reply.json().id)).toEqual(ids);
  await postLead(url, { email: "bot@example.com", website: "x" });

  await receiver.waitFor(120);
  const listed = (await command("release")).stdout;
  expect(listed.match(/over 120 a minute from one network address/g)).toHaveLength(80);
  const leads = await screen("/leads?status=held");
  expect(leads).toContain("came from one network address: 80.");
  expect(leads).toContain("suspected bots: 1.");
  expect(receiver.requests).toHaveLength(120);

  const token = /name="token" value="([^"]+)"/.exec(leads)?.[1];
  await postForm(
    `${url}/admin/leads/release`,
    { token, email: "", all: "yes", flag: "burst" },
    { cookie },
  );
  expect(await receiver.waitFor(200)).toHaveLength(200);
  expect((await command("release", "--bursts")).stdout).toContain("Released 0");
  expect((await command("release")).stdout).toMatch(/bot@example.*hidden field.*\n1 held back/s);
});

test("a limit that the operator set holds nothing back, and refuses what is over it", async () => {
  const { url, command } = await startFunnel({ settings: { limits: { leadsPerMinute: 130 } } });
  const replies = await times(135, (n) => postLead(url, { email: `${n}@example.com` }));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(5);
  expect((await command("release")).stdout).toContain("No leads are held back");
});

test("a flood of long answers stops at the visitor's bound, and is reported", async () => {
  const { url, receiver, expectTold } = await watchedFunnel();
  const sessionId = randomUUID();
  const answer = { type: "flow", name: "goals", page: "/welcome", answer: "a".repeat(4000) };
  const replies = await times(20, async () => {
    const events = await times(10, () => ({ ...answer, id: randomUUID() }));
    return send(`${url}/api/events`, { body: JSON.stringify({ sessionId, events }) });
  });
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(15);
  await expectTold(/Answers and visits refused/);
  expect(await receiver.waitFor(50)).toHaveLength(50);
});

const smallHeap = { NODE_OPTIONS: "--max-old-space-size=128" };

test("settings too large for a small heap are refused, and the last good ones stay", async () => {
  const { url, dir, output, screen, expectTold } = await watchedFunnel(smallHeap, {
    brand: { name: "De Vos" },
  });
  const save = (text) => writeFileSync(join(dir, "funnel.yaml"), text);
  save(`pagesOff:\n${"  - /vsl\n".repeat(540_000)}`);
  await expectTold(/funnel\.yaml is over the limit of 1 MB/);
  for (const [text, reason] of [
    [":\n".repeat(58_000), /limit of 25,000 values/],
    [`a: [${",".repeat(87_000)}]`, /not valid YAML/],
    [`a: "${"\\q".repeat(490_000)}"`, /about 25,000 lines/],
  ]) {
    save(text);
    await soon(output).toMatch(reason);
  }
  expect((await send(`${url}/capture`)).text).toContain("De Vos");
  save("brand: { name: De Das }");
  await soon(screen).toContain("Nothing is broken");
}, 60_000);

test("a .env over the limit is named", async () => {
  const dir = temporaryFolder();
  writeFileSync(join(dir, ".env"), "A=b\n".repeat(2_000_000));
  const { code, stderr } = await runCommand(["check"], { dir, env: smallHeap });
  expect([code, stderr]).toEqual([1, expect.stringContaining(".env is over the limit of 1 MB")]);
});

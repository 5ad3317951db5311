import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUpFunnels, startFunnel } from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { type Receiver, startReceiver } from "../support/receiver";
import { rewriteSettings } from "../support/rewrite-settings";

const fields = [
  { name: "phone", type: "phone", label: "Mobiel nummer" },
  { name: "goal", type: "choice", label: "Doel", options: ["Pensioen", "Een huis"] },
  { name: "call", type: "checkbox", label: "Bel mij gerust" },
];
const filled = { phone: "06-12345678", goal: "Een huis", call: "on", optIn: "on" };
const own = { from: "/capture", source: "zomer", next: "/offer", fields };

const before = {
  texts: { "nl.lead-form.optIn": "Mail mij over {product}" },
  pages: {
    "/edited": own,
    "/renamed": own,
    "/off": own,
    "/removed": own,
    "/to-removed": { ...own, next: "/removed" },
    "/to-renamed": { ...own, next: "/renamed" },
    "/quiz": { from: "/challenge" },
  },
};
const edited = {
  ...own,
  ads: [{ when: { utm_content: "senaat" }, headline: "De Senaat kocht weer" }],
  source: "winter",
  next: "/go/trial",
  fields: [
    { name: "mobile", type: "phone", label: "Telefoon", required: true },
    { ...fields[1], options: ["Later", "Een woning"] },
    { ...fields[2], label: "Geef mijn nummer aan partners" },
  ],
};
const after = {
  texts: { "nl.lead-form.optIn": "Mail mij alles" },
  pagesOff: ["/off"],
  pages: {
    "/edited": edited,
    "/new-name": { ...edited, formerly: ["/renamed"] },
    "/off": edited,
    "/to-removed": { ...own, next: "/" },
    "/to-renamed": { ...own, next: "/new-name" },
  },
};

const idIn = (html) => /name="_form" value="([^"]+)"/.exec(html)?.[1];
const address = () => `${randomUUID()}@example.com`;
const opened = {};
let receiver: Receiver;
let url: string;

async function delivered(matches) {
  const find = () => receiver.requests.map(({ body }) => body).find(matches);
  await expect.poll(find, { timeout: 20_000 }).toBeDefined();
  return find();
}
const leadOf = (email) => delivered((body) => body.email === email);

// Another process takes the posts, and the one that showed the forms had no time to tidy up.
beforeAll(async () => {
  receiver = await startReceiver();
  const env = { WEBHOOK_URL: receiver.url };
  const first = await startFunnel({ settings: before, env });
  for (const path of Object.keys(before.pages))
    opened[path] = idIn((await send(first.url + path)).text);
  await rewriteSettings(first, after);
  await first.stop("SIGKILL");
  ({ url } = await startFunnel({ dir: first.dir, env }));
}, 120_000);
afterAll(async () => {
  cleanUpFunnels();
  await receiver.close();
});

const senders = {
  with: (page, values) => postLead(url, { page, ...values }),
  without: (page, values) => postForm(url + page, values),
};
const cases = ["/edited", "/renamed", "/off", "/removed"].flatMap((page) =>
  Object.keys(senders).map((scripts) => [page, scripts]),
);

test.each(cases)(
  "a form opened on %s is taken as it was shown, %s scripts",
  async (page, scripts) => {
    const email = address();
    const reply = await senders[scripts](page, { ...filled, email, _form: opened[page] });
    expect(reply.status).toBe(200);
    if (scripts === "with") expect(reply.json()).toEqual({ id: expect.any(String) });
    else expect(reply.headers.refresh).toBe("2; url=/offer");

    const { source, meta } = await leadOf(email);
    expect([source, meta.page]).toEqual(["zomer", page]);
    expect(meta.fields).toEqual({ phone: "+31612345678", goal: "Een huis", call: true });
    expect(meta.consent.wording).toBe("Mail mij over De Wolf van Washington");
  },
);

test.each(["/edited", "/renamed", "/off", "/removed"])(
  "a mistake on %s brings back the form that was filled in, which then goes through",
  async (page) => {
    const email = address();
    const refused = await postForm(url + page, {
      ...filled,
      phone: "06-1234567",
      _form: opened[page],
    });
    expect(refused.status).toBe(422);
    for (const kept of [
      'value="06-1234567"',
      '<option selected="">Een huis',
      "Bel mij gerust",
      "Mail mij over",
    ]) {
      expect(refused.text).toContain(kept);
    }
    expect(
      (await postForm(url + page, { ...filled, email, _form: idIn(refused.text) })).status,
    ).toBe(200);
    expect((await leadOf(email)).meta.consent.wording).toMatch(/^Mail mij over/);
  },
);

test.each([
  ["/to-removed", "/"],
  ["/to-renamed", "/new-name"],
])("%s leads on to %s, and not to an address that is gone", async (page, next) => {
  const values = { email: address(), _form: opened[page] };
  expect((await senders.with(page, values)).json().next).toBe(next);
  expect((await senders.without(page, values)).headers.refresh).toBe(`2; url=${next}`);
});

test.each([
  undefined,
  "Mail mij over iets anders",
  "AAAAAAAAAAAAAAAA",
  { optIn: "Ja" },
  "another page's",
])("a post that names %j as its form gets the present one", async (named) => {
  const _form = named === "another page's" ? opened["/removed"] : named;
  const email = address();
  const post = { page: "/edited", email, optIn: true, _form };
  expect((await postLead(url, post)).json()).toEqual({ errors: { mobile: "phone_required" } });
  await postLead(url, { ...post, mobile: "0612345678" });
  expect(await leadOf(email)).toMatchObject({
    source: "winter",
    meta: { consent: { wording: "Mail mij alles" } },
  });
});

test("a client that names no form follows a rename, and is refused by a page that is gone", async () => {
  const email = address();
  await postLead(url, { page: "/renamed", email, mobile: "0612345678" });
  expect((await leadOf(email)).meta.page).toBe("/new-name");
  for (const page of ["/off", "/removed"]) {
    expect((await postLead(url, { page })).json()).toEqual({ errors: { page: "page_unknown" } });
    expect((await postForm(url + page)).status).toBe(404);
  }
});

test("a form that leads to a checkout says so, and goes there", async () => {
  const reply = await postForm(`${url}/edited`, { email: address(), mobile: "0612345678" });
  expect(reply.headers.refresh).toBe("2; url=/go/trial");
  expect(reply.text).toContain("doorgestuurd naar de betaalpagina");
});

test("the reply to a post without scripts keeps the headline of its ad", async () => {
  expect((await postForm(`${url}/edited?utm_content=senaat`)).text).toContain(
    "De Senaat kocht weer",
  );
});

test("the events of a renamed or removed page still arrive", async () => {
  const view = (page) => ({ id: randomUUID(), page, type: "analytics", name: "page_view" });
  const guess = {
    id: randomUUID(),
    page: "/quiz",
    type: "flow",
    name: "schultz_guess",
    answer: "4200",
  };
  const events = [view("/renamed"), view("/removed"), guess, view("/never"), view("/\0"), null];
  const reply = (await send(`${url}/api/events`, { body: JSON.stringify({ events }) })).json();
  expect(reply.rejected.map(({ index }) => index)).toEqual([3, 4, 5]);
  expect(await delivered(({ meta }) => meta.id === guess.id)).toMatchObject({
    answer: "4200",
    flow: "challenge",
  });
});

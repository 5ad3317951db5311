import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { postForm, postLead } from "../support/http-client";
import { signIn } from "../support/operator";
import { paymentSecrets, postWhop, whopEvent } from "../support/payment-events";
import { type Receiver, startReceiver } from "../support/receiver";
import { formIdIn, headlines, phoneIn, variantIn } from "../support/split-tests";

const password = "a long password";
const pages = { "/zomer": { from: "/capture", headline: headlines.a, source: "zomer" } };
const fields = [{ name: "phone", type: "phone", label: "Mobiel nummer", required: true }];
const b = { headline: headlines.b, source: "zomer_b", next: "/offer", fields };
const kop = { page: "/zomer", variants: { a: {}, b } };
const prijs = {
  page: "/offer",
  variants: { a: { headline: headlines.a }, b: { headline: headlines.b } },
};
const phone = "06-12345678";

let receiver: Receiver;
let funnel: Funnel;
let address: string;

const start = (experiments, dir?) =>
  startFunnel({
    settings: {
      pages,
      experiments,
      destinations: [{ name: "sales", url: receiver.url, flows: ["purchase", "subscription"] }],
    },
    env: { ...paymentSecrets, WEBHOOK_URL: receiver.url, ADMIN_PASSWORD: password },
    dir,
  });
const newEmail = () => `${randomUUID()}@example.com`;
const delivered = async (matches) => (await receiver.waitFor(({ body }) => matches(body)))[0].body;
const leadOf = (email) => delivered((body) => body.email === email);

beforeAll(async () => {
  receiver = await startReceiver();
  funnel = await start({ kop, prijs });
  address = `${funnel.url}/zomer`;
});
afterAll(async () => {
  cleanUpFunnels();
  await receiver.close();
});

test("without scripts, a form gets its variant's fields, source, next step and reply", async () => {
  const [visitor, email] = [await phoneIn("b", address), newEmail()];
  const refused = await postForm(
    address,
    { email, _form: formIdIn(visitor.page) },
    visitor.headers(),
  );
  expect([refused.status, variantIn(refused)]).toEqual([422, "b"]);

  const stored = await postForm(
    address,
    { email, phone, _form: formIdIn(refused) },
    visitor.headers(),
  );
  expect(variantIn(stored)).toBe("b");
  expect(stored.headers.refresh).toMatch(/url=\/offer$/);
  expect(await leadOf(email)).toMatchObject({
    source: "zomer_b",
    meta: {
      experiments: { kop: "b" },
      fields: { phone: "+31612345678" },
      session_id: visitor.cookies.session_id,
    },
  });
});

test("a form counts for the variant that it was shown in, whatever the cookies say", async () => {
  const [inA, inB] = [await phoneIn("a", address), await phoneIn("b", address)];
  for (const headers of [{}, inA.headers()]) {
    const email = newEmail();
    await postLead(
      funnel.url,
      { page: "/zomer", email, phone, _form: formIdIn(inB.page) },
      headers,
    );
    expect((await leadOf(email)).meta.experiments).toEqual({ kop: "b" });
  }
});

test.each([
  ["changed", { kop: { ...kop, variants: { a: {}, b: { source: "anders" } } } }],
  ["ended", { kop: { ...kop, status: "ended" } }],
  ["been removed", {}],
])("an open form keeps its variant after the test has %s", async (_, experiments) => {
  const before = await start({ kop });
  const [visitor, email] = [await phoneIn("b", `${before.url}/zomer`), newEmail()];
  await before.stop();
  const { url } = await start(experiments, before.dir);
  const refused = await postForm(`${url}/zomer`, { email, _form: formIdIn(visitor.page) });
  const stored = await postForm(`${url}/zomer`, { email, phone, _form: formIdIn(refused) });
  expect([refused.status, stored.status]).toEqual([422, 200]);
  expect(stored.headers.refresh).toMatch(/url=\/offer$/);
  expect(await leadOf(email)).toMatchObject({
    source: "zomer_b",
    meta: { experiments: { kop: "b" } },
  });
});

test("a client that names only the page posts to the page as it is", async () => {
  const [stranger, known] = [newEmail(), newEmail()];
  await postLead(funnel.url, { page: "/zomer", email: stranger });
  const lead = await leadOf(stranger);
  expect(lead.source).toBe("zomer");
  expect(lead.meta).not.toHaveProperty("experiments");

  const visitor = await phoneIn("b", address);
  await postLead(funnel.url, { page: "/zomer", email: known }, visitor.headers());
  expect((await leadOf(known)).meta.experiments).toEqual({ kop: "b" });
});

test("later messages, the exports and the lead's page name every test that they were in", async () => {
  const [visitor, email] = [await phoneIn("b", address), newEmail()];
  await postForm(address, { email, phone, _form: formIdIn(visitor.page) }, visitor.headers());
  const offered = variantIn(await visitor.open(`${funnel.url}/offer`));
  const exported = async () => (await funnel.leads()).find((lead) => lead.email === email);
  await expect
    .poll(exported, { timeout: 20_000 })
    .toMatchObject({ experiments: `kop=b prijs=${offered}` });

  const membership = { id: "mem_1", status: "trialing", user: { email } };
  await postWhop(funnel.url, whopEvent("membership.activated", membership));
  for (const flow of ["purchase", "subscription"]) {
    const { meta } = await delivered((body) => body.flow === flow && body.email === email);
    expect(meta.experiments).toEqual({ kop: "b", prijs: offered });
  }

  const { open } = await signIn(funnel.url, password);
  const { text } = await open(`/admin/leads/person?email=${email}`);
  expect(text).toMatch(/kop<.*?Variant b</s);
  expect((await open("/admin/leads/export")).text).toContain(`kop=b prijs=${offered}`);
});

test("an answer in the questionnaire names the variant of the page before it", async () => {
  const [visitor, id] = [await phoneIn("b", address), randomUUID()];
  const event = { id, type: "flow", page: "/welcome", name: "frustration", answer: "Anders" };
  const reply = await visitor.open(`${funnel.url}/api/events`, {
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ events: [event] }),
  });
  expect(reply.json()).toEqual({ accepted: 1, rejected: [] });
  expect((await delivered((body) => body.meta.id === id)).meta.experiments).toEqual({ kop: "b" });
});

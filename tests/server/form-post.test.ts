import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";

let funnel: Funnel;
beforeAll(async () => {
  funnel = await startFunnel({ settings: { pagesOff: ["/en"] } });
});
afterAll(cleanUpFunnels);

test.each([
  ["/capture", "2; url=/"],
  ["/Start-IG/", "1; url=/"],
])("a post to %s is stored and leads on to a page that is switched on", async (path, refresh) => {
  const email = `${path.replace(/\W/g, "").toLowerCase()}@example.com`;
  expect(await postForm(funnel.url + path, { email }, { origin: "null" })).toMatchObject({
    status: 200,
    headers: { refresh, "cache-control": "private, no-store" },
  });
  expect(await funnel.leads()).toContainEqual(expect.objectContaining({ email }));
});

test("a post whose next page is switched off is thanked, and promised no redirect", async () => {
  const fields = { firstName: "Zoë", email: "stays@example.com" };
  const { status, headers, text } = await postForm(`${funnel.url}/join`, fields);
  expect([status, headers.refresh]).toEqual([200, undefined]);
  expect(text).toContain("We have your details.");
  expect(text).not.toMatch(/redirected|>Continue</);
});

test("a multipart form is stored too", async () => {
  const body = new FormData();
  body.set("firstName", "Zoë van 't Proef");
  body.set("email", "multipart@example.com");
  expect((await fetch(`${funnel.url}/capture-fb`, { method: "POST", body })).status).toBe(200);
  expect(JSON.stringify(await funnel.leads())).toContain("Zoë van 't Proef");
});

test("a mistake keeps what was typed, as text, for this visitor only", async () => {
  const typed = { firstName: '"><script>alert(1)</script>', email: "mis@" };
  const { status, text, headers } = await postForm(`${funnel.url}/capture`, typed);
  expect([status, headers.refresh, headers.etag]).toEqual([422, undefined, undefined]);
  expect(text).toContain('value="mis@"');
  expect(text).not.toContain("<script>alert");
  expect((await send(`${funnel.url}/capture`)).text).not.toContain("mis@");
});

test("an endless value is not sent back whole", async () => {
  const { text } = await postForm(`${funnel.url}/capture`, { firstName: "a".repeat(30_000) });
  expect(text).toContain("a".repeat(2000));
  expect(text).not.toContain("a".repeat(2001));
});

test.each(["application/json", "multipart/form-data; boundary=x"])(
  "a body that is no form gets 400 as %s",
  async (type) => {
    const reply = await send(`${funnel.url}/capture`, {
      headers: { "content-type": type },
      body: "{}",
    });
    expect([reply.status, reply.json().error]).toEqual([400, "malformed_form"]);
  },
);

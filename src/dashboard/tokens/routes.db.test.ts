import { expect, onTestFinished, test, vi } from "vitest";
import { testApi } from "../../../tests/support/api";
import { formIn, testDashboard } from "../../../tests/support/dashboard";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

test("the owner makes a token, sees it once, and revokes it", async () => {
  const dashboard = await testDashboard();
  const { open, press, rows } = dashboard;
  const { call } = await testApi(dashboard);
  const form = formIn(await open("/admin/tokens"), "/admin/tokens");
  const refused = await press(form, { name: "<b>Blad</b>" });
  expect(refused.status).toBe(422);
  expect(refused.html).toContain("Choose at least one thing");
  expect(refused.html).toContain('value="&lt;b&gt;Blad&lt;/b&gt;"');

  const typed = { name: " Blad ", "leads:read": "on" };
  const taps = [await press(form, typed), await press(form, typed)];
  const [secret, again] = taps.map(({ html }) => /wf_\w{64}/.exec(html)[0]);
  expect(again).toBe(secret);
  expect((await call("GET", "/leads", undefined, secret)).status).toBe(200);
  expect((await call("GET", "/trades", undefined, secret)).status).toBe(403);
  const list = await open("/admin/tokens");
  expect(list).toContain(`ends in ${secret.slice(-4)}`);
  expect(list).not.toContain(secret);

  const question = await open(/\/admin\/tokens\/revoke\?id=\d+/.exec(list)[0]);
  await press(formIn(question, "/admin/tokens/revoke"));
  expect((await call("GET", "/leads", undefined, secret)).status).toBe(401);
  expect((await rows("activity")).filter(({ subject }) => subject === "Blad")).toMatchObject([
    { action: "token.created", actor_id: "main" },
    { action: "token.revoked", actor_id: "main" },
  ]);
});

test("a late reload makes no second token, and does not show the first again", async () => {
  const { open, press, rows } = await testDashboard();
  onTestFinished(() => void vi.useRealTimers());
  const form = formIn(await open("/admin/tokens"), "/admin/tokens");
  const typed = { name: "Blad", "leads:read": "on" };
  await press(form, typed);
  for (const minutes of [2, 60]) {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    const { to } = await press(form, typed);
    expect(await rows("api_tokens")).toHaveLength(1);
    expect(await open(to)).toContain("already made");
  }

  await press(formIn(await open("/admin/tokens"), "/admin/tokens"), typed);
  expect(await rows("api_tokens")).toHaveLength(2);
});

test("a reload makes no token after a revocation or a new sign-in, but a new form does", async () => {
  const { open, press, rows, signIn, endLogin } = await testDashboard();
  const newForm = async () => formIn(await open("/admin/tokens"), "/admin/tokens");
  const typed = { name: "Blad", "leads:read": "on" };
  const form = await newForm();
  await press(form, typed);
  const [{ id }] = await rows("api_tokens");
  await press(formIn(await open(`/admin/tokens/revoke?id=${id}`), "/admin/tokens/revoke"));
  expect(await open((await press(form, typed)).to)).toContain("none has been added");
  expect(await rows("api_tokens")).toEqual([]);

  const second = await newForm();
  expect((await press(second, typed)).html).toMatch(/wf_\w{64}/);
  await endLogin();
  await signIn();
  const { token } = (await newForm()).fields;
  expect(await open((await press(second, { ...typed, token })).to)).toContain("already made");
  expect(await rows("api_tokens")).toHaveLength(1);
});

import { expect, test, vi } from "vitest";
import { formIn, testDashboard } from "../../../tests/support/dashboard";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const testPath = "/admin/deliveries/test";

test("every tap on a draw leads to its winner, whichever instance it reaches", async () => {
  const { enter, signIn, open, press, rows } = await testDashboard();
  for (const name of ["anna", "bram", "cees"]) await enter(name);
  vi.setSystemTime("2026-08-01T10:00Z");
  await signIn();
  for (const number of [1, 2]) {
    const form = formIn(await open("/admin/challenge?round=2026-07"), "/admin/challenge/draw");
    const tap = () => press(form, { reason: "No reply" });
    const taps = [...(await Promise.all([tap(), tap()])), await tap()];
    expect(taps.map(({ to }) => to)).toEqual(
      Array(3).fill("/admin/challenge?round=2026-07&done=drawn"),
    );
    expect(await rows("draws")).toHaveLength(number);
  }
});

test("a repeat gets the first count, and its receipt gives no search away", async () => {
  const { submit, open, press, rows } = await testDashboard();
  await submit({ website: "x" });
  const form = formIn(await open("/admin/leads?q=anna"), "/admin/leads/release");
  for (const _ of ["first", "second"]) {
    expect((await press(form)).to).toBe("/admin/leads?q=anna&done=released&count=1");
  }
  const [{ outcome }] = await rows("form_receipts");
  expect(outcome + Buffer.from(outcome, "base64")).not.toContain("anna");
});

test("a form acts again with other input, from a new page, after another form, or later", async () => {
  const { open, press, rows } = await testDashboard();
  const fresh = async () => formIn(await open("/admin/deliveries"), testPath);
  const leadsAfter = async (form, page) => {
    await press(form, { page });
    return (await rows("submissions")).length;
  };
  const [form, next] = [await fresh(), await fresh()];
  expect(await leadsAfter(form, "/capture")).toBe(1);
  expect(await leadsAfter(form, "/capture")).toBe(1);
  expect(await leadsAfter(form, "/join")).toBe(2);
  expect(await leadsAfter(form, "/capture")).toBe(3);
  expect(await leadsAfter(next, "/capture")).toBe(4);
  vi.setSystemTime(Date.now() + 3 * 60_000);
  expect(await leadsAfter(next, "/capture")).toBe(5);
});

test("a refusal is given again, and a second tap on signing out says that it worked", async () => {
  const { open, press } = await testDashboard();
  const page = await open("/admin/deliveries");
  const tap = () => press(formIn(page, testPath), { page: "/nothing" });
  expect((await Promise.all([tap(), tap()])).map(({ status }) => status)).toEqual([400, 400]);
  for (const _ of ["first", "second"]) {
    expect((await press(formIn(page, "/admin/sign-out"))).to).toBe("/admin/sign-in?done=signedOut");
  }
});

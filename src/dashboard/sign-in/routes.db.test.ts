import { expect, test, vi } from "vitest";
import { formIn, password, testDashboard } from "../../../tests/support/dashboard";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const path = "/admin/deliveries/test";

async function afterTheLoginEnded() {
  const dashboard = await testDashboard();
  const form = formIn(await dashboard.open("/admin/deliveries"), path);
  await dashboard.endLogin();
  const pages = async () => (await dashboard.rows("submissions")).map(({ page }) => page);
  return { ...dashboard, form, pages };
}

test("a form outlasts its login, a wrong password and another language, and acts once", async () => {
  const { form, press, pages } = await afterTheLoginEnded();
  const asked = await press(form, { page: "/join" });
  expect(asked.html).toContain("nothing was saved");
  const wrong = await press(formIn(asked.html, path, "password"), { password: "not this one" });
  expect(wrong.html).toContain("That password is wrong");
  expect(wrong.html).not.toContain("not this one");
  const dutch = await press(formIn(wrong.html, path, "lang=nl"));
  expect(dutch.html).toContain("niets opgeslagen");
  expect(await pages()).toEqual([]);

  const tap = () => press(formIn(dutch.html, path, "password"), { password });
  for (const { to } of await Promise.all([tap(), tap()])) expect(to).toContain("done=tested");
  expect(await pages()).toEqual(["/join"]);
});

test("the input is also kept when another tab has signed in again", async () => {
  const { form, press, signIn, pages } = await afterTheLoginEnded();
  await signIn();
  const asked = await press(form, { page: "/join" });
  expect(await pages()).toEqual([]);
  await press(formIn(asked.html, path, "password"), { password });
  expect(await pages()).toEqual(["/join"]);
});

test.each([
  ["has no stamp of ours", { stamp: "made.up" }, {}],
  ["comes from another site", {}, { "sec-fetch-site": "cross-site" }],
])("a form that %s is not kept, and the sign-in says so", async (_, typed, headers) => {
  const { form, press, open } = await afterTheLoginEnded();
  const html = await open((await press(form, { page: "/join", ...typed }, headers)).to);
  expect(html).toContain("nothing was saved");
  expect(html).not.toContain("/join");
  expect(formIn(html, "/admin/sign-in").fields.next).toBe("/admin/deliveries");
});

test("switching language keeps the page asked for, also after a wrong password", async () => {
  const { send, open, press } = await afterTheLoginEnded();
  const first = await open((await send("/admin/leads?q=anna&lang=nl")).to);
  expect(first).toContain('<html lang="nl"');
  const wrong = await press(formIn(first, "/admin/sign-in"), { password: "no" });
  const [, link] = /href="([^"]+)" hrefLang="en"/.exec(wrong.html);
  const english = await open(link.replaceAll("&amp;", "&"));
  const { to } = await press(formIn(english, "/admin/sign-in"), { password });
  expect(to).toBe("/admin/leads?q=anna");
});

import { expect, test, vi } from "vitest";
import { listHeld } from "~/server/modules/leads";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { liveSettings } from "../../../tests/support/live-settings";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const path = "/admin/leads/release";

async function askedToRelease(search: string) {
  const dashboard = await testDashboard();
  const hold = (name) =>
    dashboard.submit({ firstName: name, email: `${name}@example.com`, website: "x" });
  for (const name of ["anna", "annabel", "bram", "cees"]) await hold(name);
  const list = await dashboard.open(`/admin/leads?status=held&${search}`);
  const [, link] = /href="([^"]+)"[^>]*>Release all/.exec(list);
  const question = await dashboard.open(link.replaceAll("&amp;", "&"));
  const held = async () => (await listHeld(dashboard.database.read)).map(({ name }) => name);
  return { ...dashboard, hold, held, list, question };
}

test("Release all asks first, and releases just what was listed then", async () => {
  const { list, question, hold, held, press } = await askedToRelease("q=anna");
  expect(list).toContain("suspected bots: 2.");
  expect(question).toContain("Release 2 signups?");
  await hold("annalater");
  expect(await held()).toHaveLength(5);
  expect((await press(formIn(question, path))).to).toMatch(/q=anna&done=released&count=2$/);
  expect(await held()).toEqual(["bram", "cees", "annalater"]);
});

test("it asks again when the number has changed", async () => {
  const { list, question, held, press } = await askedToRelease("");
  await press(formIn(list, path, "bram@"));
  const again = await press(formIn(question, path));
  expect([again.status, await held()]).toEqual([409, ["anna", "annabel", "cees"]]);
  await press(formIn(again.html, path));
  expect(await held()).toEqual([]);
});

test.each([{ all: "yes" }, { email: "anna@example.com" }])(
  "releasing %o into a full challenge says how many went on the waiting list",
  async (fields) => {
    const { enter, open, press } = await testDashboard(
      liveSettings({ challenge: { capacity: 1 } }),
    );
    await enter("anna", { website: "x" });
    await enter("bram");
    const form = formIn(await open("/admin/leads?status=held"), path, "anna@");
    const { to } = await press(form, { email: "", ...fields });
    expect(await open(to)).toContain("on the waiting list because the challenge is full: 1.");
  },
);

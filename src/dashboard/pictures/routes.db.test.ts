import { expect, test, vi } from "vitest";
import { defaultColors } from "~/domain/brand/colors";
import { addPicture, listPictures, readMedia } from "~/server/modules/pictures";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { twoTone } from "../../../tests/support/pictures";
import { deletePath } from "./view";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));
vi.setConfig({ testTimeout: 60_000 });

const key = ["images", "logo"];

async function withPicture() {
  const dashboard = await testDashboard();
  const { database, content, open } = dashboard;
  const bytes = await (await twoTone(60, 40)).png().toBuffer();
  const { picture } = await addPicture(database, { name: "<b>logo</b>.png", bytes });
  return {
    ...dashboard,
    picture,
    deleteForm: formIn(await open("/admin/pictures"), deletePath),
    change: (change) => content.save("settings", [{ key, ...change }]),
    publish: async () => content.publish("settings", (await content.read("settings")).version),
  };
}

test("a deleted picture is no longer served, and a form that still names it cannot publish", async () => {
  const { database, picture, deleteForm, open, press, change, publish } = await withPicture();
  const read = () => readMedia(picture.thumbnail, database.read, defaultColors);
  expect(await open("/admin/pictures")).toContain("&lt;b&gt;logo&lt;/b&gt;.png");
  expect(await read()).toBeDefined();

  expect((await press(deleteForm)).to).toBe("/admin/pictures?done=pictureDeleted");
  expect([await read(), await listPictures(database.read)]).toEqual([undefined, []]);
  await change({ to: picture.reference });
  expect(await publish()).toMatchObject({ status: "refused", mistakes: [{ key }] });
});

test("a picture in a draft, or only in an earlier revision, cannot be deleted", async () => {
  const { database, picture, deleteForm, open, press, change, publish } = await withPicture();
  await change({ to: picture.reference });
  expect((await press(deleteForm)).status).toBe(409);

  await publish();
  await change({ from: picture.reference });
  expect(await publish()).toEqual({ status: "published", revision: 2 });
  expect((await press(deleteForm)).status).toBe(409);
  expect(await open("/admin/pictures")).toContain("In use");
  expect(await listPictures(database.read)).toEqual([picture]);
});

test("the dashboard cannot name a file on the server", async () => {
  const { content } = await testDashboard();
  const page = { path: "/zomer", from: "/", picture: "public/share/nl.png" };
  const drafts = [
    await content.draftSite("settings", { images: { logo: "public/favicon.svg" } }),
    await content.draftSite("page:/zomer", page),
  ];
  expect(drafts.map(({ mistakes }) => mistakes.map(({ key }) => key.at(-1)))).toEqual([
    ["logo"],
    ["picture"],
  ]);
});

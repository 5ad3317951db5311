import { expect } from "@playwright/test";
import { logo, twoTone } from "../support/pictures";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { field, link, openSignedIn, panel, press, test } from "./dashboard";

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "image/png" });

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the library takes a picture, refuses a broken one, and leads back to its picker", async ({
    page,
    newSite,
  }) => {
    await openSignedIn(page, await newSite(), "/admin/settings/brand");
    await link(page, "Open the library").first().click();
    const photo = await (await twoTone()).jpeg().toBuffer();
    async function upload(name: string, bytes: Buffer) {
      await field(page, "File").setInputFiles(file(name, bytes));
      await press(page, "Upload");
    }

    await upload("half.jpg", photo.subarray(0, photo.length / 2));
    await expect(page.getByRole("alert")).toContainText("half.jpg: This file is damaged");
    await upload("spare.svg", logo("#000"));
    await expect(panel(page, "Library")).toContainText("spare.svg");
    await upload("Zoë.jpg", photo);
    await expect(panel(page, "Library")).toContainText("600 × 400");
    await press(page, "Delete spare.svg");
    await expect(page.getByRole("status")).toHaveText("The picture has been deleted.");

    await link(page, "Back").click();
    await expect(page.getByRole("radio", { name: "Zoë.jpg" }).first()).toBeVisible();
    await expect(page.getByRole("radio", { name: "spare.svg" })).toHaveCount(0);
  });
});

test("a picker uploads in place, and its picture can then not be deleted", async ({
  page,
  newSite,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const site = await newSite();
  await openSignedIn(page, site, "/admin/settings/brand");
  const picker = page.locator("[data-picker]").first();
  const input = picker.locator("[type=file]");

  await input.setInputFiles(file("logo.pdf", Buffer.from("%PDF-1.7")));
  await expect(picker.getByRole("status")).toContainText("Choose a JPEG, PNG");
  await input.setInputFiles(file("logo.svg", logo("#fff")));
  await expect(picker.getByRole("radio", { name: "logo.svg" })).toBeChecked();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const library = async () => (await page.request.get(`${site.url}/admin/pictures`)).text();
  await expect.poll(library).not.toContain("/admin/pictures/delete");
  await page.goto(`${site.url}/admin/pictures`);
  await expect(panel(page, "Library")).toContainText("In use");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

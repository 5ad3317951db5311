import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";
import { field, openSignedIn, panel, press, test } from "./dashboard";
import { password } from "./dashboard-history";

const saveState = (page: Page) => panel(page, "Draft").getByRole("status");
const expectSaved = (page: Page) => expect(saveState(page)).toHaveText("Draft saved");
const expectHeading = (page: Page, name: string) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

test("a mistake shows once its field is left, and is still there after a reload", async ({
  page,
  newSite,
}) => {
  await openSignedIn(page, await newSite(), "/admin/settings/company");
  const address = field(page, "E-mail address for questions");
  await address.fill("help@");
  await expectSaved(page);
  await expect(address).not.toHaveAttribute("aria-invalid");
  await address.blur();
  await expect(address).toHaveAccessibleDescription(/Enter an e-mail address/);
  await expectSaved(page);
  await page.reload();
  await expect(address).toHaveValue("help@");
  await address.fill("help@vos.test");
  await expect(address).not.toHaveAttribute("aria-invalid");
});

test("typing survives a lost answer, and leaving the page at once", async ({ page, newSite }) => {
  const site = await newSite();
  await openSignedIn(page, site, "/admin/settings/testimonials");
  await page.route("**/testimonials", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await field(page, "Quote").fill("Heel");
  await expect(saveState(page)).toContainText("Not saved");
  await field(page, "Quote").fill("Heel helder");
  await expectSaved(page);

  await field(page, "Name").fill("Anna");
  await page.goto(`${site.url}/admin`);
  await expect(async () => {
    await page.goto(`${site.url}/admin/settings/testimonials`);
    expect(await field(page, "Name").inputValue()).toBe("Anna");
  }).toPass();
  await expect(field(page, "Quote")).toHaveValue("Heel helder");
});

test("two tabs that change one value are asked which holds", async ({ page, newSite }) => {
  const site = await newSite();
  await openSignedIn(page, site, "/admin/settings/brand");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await field(other, "Brand name").fill("De Vos");
  await expectSaved(other);
  await other.close();

  await field(page, "Accent: pick a colour").fill("#ff6600");
  await field(page, "Brand name").fill("De Das");
  await expect(saveState(page)).toHaveText("Not everything is saved");
  await expect(field(page, "Brand name")).toHaveAccessibleDescription(/De Das.*De Vos/);
  await expectAccessible(page);
  await press(page, "Keep mine");
  await expect(page.getByText("The draft is saved.")).toBeVisible();
  await expect(field(page, "Brand name")).toHaveValue("De Das");
  await expect(field(page, "Accent")).toHaveValue("#ff6600");
});

test("what is typed after the login has ended is saved by signing in again", async ({
  page,
  newSite,
}) => {
  await openSignedIn(page, await newSite(), "/admin/settings/company");
  await page.context().clearCookies();
  await field(page, "Company name").fill("Vos B.V.");
  await expect(saveState(page)).toContainText("Press “Save draft”");
  await press(page, "Save draft");
  await field(page, "Password").fill(password);
  await page.keyboard.press("Enter");
  await expectHeading(page, "Company");
  await expect(field(page, "Company name")).toHaveValue("Vos B.V.");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("Enter saves a list, and removes nothing", async ({ page, newSite }) => {
    await openSignedIn(page, await newSite(), "/admin/settings/testimonials");
    await field(page, "Quote").fill("Helder");
    await field(page, "Name").fill("Anna");
    await page.keyboard.press("Enter");
    await expect(page.getByText("The draft is saved.")).toBeVisible();
    await press(page, "Add a testimonial");
    await expect(field(panel(page, "Testimonial 2"), "Quote")).toBeFocused();
    await expect(panel(page, "Testimonial 1")).toContainText("Anna · Helder");
  });
});

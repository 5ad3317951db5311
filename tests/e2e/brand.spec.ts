import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { temporaryFolder } from "../support/funnel-process";
import { logo } from "../support/pictures";
import { expectAccessible } from "./accessibility";
import { expect, test } from "./fixtures";

const awkwardBrands = {
  "a yellow accent, with dark and light the wrong way round": {
    accent: "#ffff00",
    dark: "#a8d8ea",
    light: "#333333",
  },
  "a navy accent on black": { accent: "#001f5b", dark: "#000000", light: "#ffffff" },
  "a grey accent on a dark that only just passes": {
    accent: "#808080",
    dark: "#14532d",
    light: "#e2e4e0",
  },
};

const paths = [
  "/",
  "/capture",
  "/welcome",
  "/questionnaire-fb",
  "/fb2",
  "/offer",
  "/vsl",
  "/bestdeal",
  "/bedankt",
];

/** Axe passes over text on a gradient, so the glow becomes a flat fill in its lightest colour. */
const flatGlow = ".glow { background: var(--color-glow) }";

/** The default accent, dark, raised, glow, drawing, line, light and shadow. */
const ourColors =
  /\((227, 176, 75|11, 21, 38|21, 37, 74|27, 47, 88|61, 85, 134|43, 61, 99|247, 243, 234|3, 8, 18)\b/;

function paintedColors(page: Page) {
  return page.evaluate(() => {
    const painted = ["color", "background", "border-top-color", "box-shadow", "fill", "stroke"];
    const values = [...document.querySelectorAll("body, body *")].flatMap((element) => {
      const style = getComputedStyle(element);
      return painted.map((property) => style.getPropertyValue(property));
    });
    return [...new Set(values)];
  });
}

for (const [name, colors] of Object.entries(awkwardBrands)) {
  test(`${name} is readable, and keeps none of our colours`, async ({ page, ownFunnel }) => {
    const { url } = await ownFunnel({ settings: { brand: { colors } } });
    for (const path of paths) {
      expect((await page.goto(url + path)).status(), path).toBe(200);
      expect(
        (await paintedColors(page)).filter((color) => ourColors.test(color)),
        path,
      ).toEqual([]);
      await page.addStyleTag({ content: flatGlow });
      await expectAccessible(page);
    }
  });
}

test("each background gets its own logo, whose place is kept while it loads", async ({
  page,
  ownFunnel,
}) => {
  const dir = temporaryFolder();
  writeFileSync(join(dir, "white.svg"), logo("#fff"));
  writeFileSync(join(dir, "black.svg"), logo("#000"));
  const settings = { images: { logo: "white.svg", logoOnLight: "black.svg" } };
  const { url } = await ownFunnel({ dir, settings });
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/media/*", (route) => released.then(() => route.continue()));
  await page.goto(`${url}/fb2`, { waitUntil: "domcontentloaded" });

  const onLight = page.locator("header img");
  await expect(onLight).toHaveAttribute("src", "/media/logoOnLight");
  await expect(page.locator("footer img")).toHaveAttribute("src", "/media/logo");
  const size = () => onLight.evaluate((image) => [image.clientWidth, image.clientHeight]);
  const before = await size();
  release();
  await onLight.evaluate((image: HTMLImageElement) => image.decode());
  expect(await size()).toEqual(before);
  expect(before[0] / before[1]).toBeCloseTo(4, 1);
});

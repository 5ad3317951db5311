import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { contentSecurityPolicy } from "./content-security-policy";

test.each([
  [undefined, "frame-src 'none'; media-src 'none'"],
  ["https://youtu.be/abcDEF_12-3", "frame-src https://www.youtube-nocookie.com; media-src 'none'"],
  ["https://vimeo.com/1", "frame-src https://player.vimeo.com; media-src 'none'"],
  ["https://notvimeo.com/a.mp4", "frame-src 'none'; media-src https://notvimeo.com;"],
])("the video %s opens only its own host", (main, expected) => {
  expect(contentSecurityPolicy("", settingsFrom({ videos: { main } }))).toContain(expected);
});

test("forms may lead to the checkout hosts", () => {
  const monthly = { checkout: "https://whop.com/a?b", nextPaypal: "https://pay.example/c" };
  expect(
    contentSecurityPolicy("", settingsFrom({ markets: { en: { plans: { monthly } } } })),
  ).toContain("form-action 'self' https://whop.com https://pay.example;");
});

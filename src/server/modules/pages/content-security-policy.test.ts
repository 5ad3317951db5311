import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { contentSecurityPolicy, exportedPolicy } from "./content-security-policy";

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

const directivesWith = (policy: string, origin: string) =>
  policy
    .split("; ")
    .filter((directive) => directive.split(" ").includes(origin))
    .map((directive) => directive.split(" ")[0]);

test("Meta's pixel may post its form into its frame, also from an exported page", () => {
  const [settings, meta] = [settingsFrom({}), "https://www.facebook.com"];
  const needed = ["connect-src", "img-src", "frame-src", "form-action"];
  expect(directivesWith(contentSecurityPolicy("", settings, { meta: "1" }), meta)).toEqual(needed);
  expect(directivesWith(exportedPolicy("", settings, { meta: "1" }, []), meta)).toEqual(needed);
  expect(contentSecurityPolicy("", settings, { tiktok: "T" })).not.toContain(meta);
});

test.each([
  ["Gateway.Example.nl", "https://gateway.example.nl"],
  ["https://gateway.example.nl/events/1?a=b", "https://gateway.example.nl"],
  ["*.example.nl", "https://*.example.nl"],
])("the added host %s is open while its pixel is set", (typed, origin) => {
  const settings = settingsFrom({ tracking: { meta: { hosts: [typed] } } });
  expect(directivesWith(contentSecurityPolicy("", settings, { meta: "1" }), origin)).toEqual([
    "script-src",
    "connect-src",
    "img-src",
    "frame-src",
    "form-action",
  ]);
  expect(contentSecurityPolicy("", settings, { tiktok: "T" })).not.toContain(origin);
});

test.each(["*", "*.nl", "a.nl;script-src", "a.nl b.nl", "'unsafe-eval'", "data:"])(
  "%s is no host",
  (typed) => expect(() => settingsFrom({ tracking: { meta: { hosts: [typed] } } })).toThrow(),
);

import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { touchFrom } from "~/domain/visits/arrival";
import { resolveSite } from "~/site/resolve-site";
import { leadPayloads } from "./webhook-payloads";

const site = resolveSite(settingsFrom({}));
const touch = touchFrom(new URL("https://funnel.example/capture?utm_source=fb"), null);
const attribution = { first: touch, last: touch };

function payloadOf(page, at, optInWording = null) {
  const { form, language } = site.find(page);
  const fields = { id: "1", name: "Anna", email: "a@example.com", sessionId: "s", attribution };
  const optIn = optInWording ? { wording: optInWording, at } : null;
  return leadPayloads({ ...fields, page, form, language, optIn, at: Date.parse(at) })[0];
}

test.each([
  ["/capture", { source: "capture_page" }],
  ["/join-tiktok", { source: "tiktok" }],
  ["/start-x", { source: "x", button_id: "lead_popup", flow: "start_x" }],
  [
    "/capture-fb",
    { source: "facebook", timestamp_amsterdam: "donderdag 2 juli 2026 om 00:30:00 CEST" },
  ],
])("%s sends exactly its own keys beside meta", (page, own) => {
  const { meta: _, ...rest } = payloadOf(page, "2026-07-01T22:30Z");
  expect(rest).toStrictEqual({ firstName: "Anna", email: "a@example.com", ...own });
});

test("meta says who, from where, and what was agreed to", () => {
  expect(payloadOf("/join", "2026-07-01T22:30Z", "Yes please").meta).toStrictEqual({
    id: "1",
    page: "/join",
    language: "en",
    session_id: "s",
    attribution,
    consent: { ads: null, marketing: true, wording: "Yes please", at: "2026-07-01T22:30:00.000Z" },
  });
  const { consent } = payloadOf("/join", "2026-07-01T22:30Z").meta;
  expect(consent).toStrictEqual({ marketing: false, wording: null, at: null, ads: null });
});

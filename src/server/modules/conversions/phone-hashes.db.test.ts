import { hash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { erase } from "~/server/modules/privacy";
import { applyRetention } from "~/server/modules/privacy/retention";
import { testHistory } from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";

const ownFields = [{ name: "mobile", type: "phone", label: "Mobiel nummer" }];
const mobile = "+1 (650) 555-1212";
/** The example in Meta's documentation. */
const forMeta = "e323ec626319ca94ee8bff2e4c87cf613be6ea19919ed1364124e16807ab3176";
const forTikTok = hash("sha256", "+16505551212");
const anyForm = new RegExp(`6505551212|${forMeta}|${forTikTok}`);

const consenting = () => ({
  ...visitorFrom(),
  consent: { granted: true, at: 1 },
  adMatch: { userAgent: "Phone", url: "https://funnel.example/" },
});

async function connected() {
  const history = await testHistory(
    {},
    {
      META_PIXEL_ID: "1",
      META_ACCESS_TOKEN: "t",
      TIKTOK_PIXEL_ID: "C1",
      TIKTOK_ACCESS_TOKEN: "t",
    },
  );
  const sentTo = async (platform) =>
    (await history.rows("outbox"))
      .filter(({ flow }) => flow === platform)
      .map(({ payload }) => JSON.parse(payload));
  return { ...history, sentTo };
}

test("each platform gets the number in its own form, from the lead to the purchase", async () => {
  const { submit, click, pay, sentTo } = await connected();
  const visitor = consenting();
  await submit({ mobile }, { visitor, ownFields });
  await pay({ reference: await click(visitor), email: "anna@example.com" });

  expect((await sentTo("meta")).map((event) => [event.event_name, event.user_data.ph])).toEqual([
    ["Lead", forMeta],
    ["InitiateCheckout", forMeta],
    ["Purchase", forMeta],
  ]);
  expect((await sentTo("tiktok")).map(({ user }) => user.phone)).toEqual(Array(3).fill(forTikTok));
});

test("a number given without consent stays here, whoever consents under that address elsewhere", async () => {
  const { submit, sentTo } = await connected();
  await submit({ mobile }, { ownFields });
  expect(await sentTo("meta")).toEqual([]);

  await submit({}, { visitor: consenting(), page: "/join" });
  const events = [...(await sentTo("meta")), ...(await sentTo("tiktok"))];
  expect(events).toHaveLength(2);
  expect(JSON.stringify(events)).not.toMatch(anyForm);
});

async function outlive(database) {
  await database.write((db) => db.updateTable("outbox").set({ state: "delivered" }).execute());
  vi.setSystemTime("2026-08-01T10:00Z");
  await applyRetention(database, { leadDays: 10 });
}

test.each([
  ["erasure", (database) => erase(database, "anna@example.com")],
  ["retention", outlive],
])("%s takes the number and its hashes", async (_, remove) => {
  const { database, submit, click, tablesHolding } = await connected();
  const visitor = consenting();
  await submit({ mobile }, { visitor, ownFields });
  await click(visitor);
  expect(await tablesHolding(anyForm)).toEqual(["outbox", "submission_fields"]);
  await remove(database);
  expect(await tablesHolding(anyForm)).toEqual([]);
});

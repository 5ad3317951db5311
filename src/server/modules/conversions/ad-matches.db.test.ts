import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { recordCheckoutClick } from "~/server/modules/checkout/record-click";
import { listDestinations } from "~/server/modules/delivery";
import { testStorage, visitorFrom } from "../../../../tests/support/storage";
import { sweepAdMatches } from "./ad-matches";

test("an IP address goes after a day, from a waiting conversion after a week, and the rest after 45 days", async () => {
  const { database, environment, rows } = await testStorage(
    {},
    { META_PIXEL_ID: "1", META_ACCESS_TOKEN: "t" },
  );
  const visitor = {
    ...visitorFrom(),
    adMatch: { ip: "192.0.2.1", userAgent: "Phone", url: "https://funnel.example/" },
  };
  const click = { id: randomUUID(), plan: "monthly", market: "nl", visitor };
  await database.write((db) =>
    recordCheckoutClick(db, click, listDestinations(settingsFrom({}), environment)),
  );

  async function keptAfter(days: number) {
    await database.write((db) => sweepAdMatches(db, Date.now() + days * 86_400_000));
    const [matches, outbox] = [
      JSON.stringify(await rows("ad_matches")),
      JSON.stringify(await rows("outbox")),
    ];
    return [matches.includes("192.0.2.1"), outbox.includes("192.0.2.1"), matches.includes("Phone")];
  }
  expect(await keptAfter(0.9)).toEqual([true, true, true]);
  expect(await keptAfter(1.1)).toEqual([false, true, true]);
  expect(await keptAfter(7.1)).toEqual([false, false, true]);
  expect(await keptAfter(45.1)).toEqual([false, false, false]);
});

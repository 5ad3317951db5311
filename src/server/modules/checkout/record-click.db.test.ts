import { expect, test } from "vitest";
import { testStorage, visitorFrom } from "../../../../tests/support/storage";
import { recordCheckoutClick } from "./record-click";

test("a checkout click is kept once, with its session and campaign", async () => {
  const { database, rows } = await testStorage();
  const visitor = visitorFrom("?utm_campaign=a");
  const id = "one-click";
  const record = (db) => recordCheckoutClick(db, { id, plan: "trial", market: "en", visitor }, []);
  await Promise.all([database.write(record), database.write(record)]);
  expect(await rows("checkout_clicks")).toMatchObject([
    { id, plan: "trial", market: "en", session_id: visitor.sessionId, last_utm_campaign: "a" },
  ]);
});

import { expect, test } from "vitest";
import { testStorage } from "../../../../tests/support/storage";
import { reroute } from "./replay";

test("a write that is undone and runs again leaves no message behind, and counts it once", async () => {
  const { database, submit, rows } = await testStorage({}, { WEBHOOK_URL: "http://127.0.0.1/no" });
  await submit({ email: "anna@example.com" });
  await submit({ email: "bram@example.com" });
  const write = async (work) => {
    const undone = database.write(async (transaction) => {
      await work(transaction);
      throw new Error("Undone");
    });
    await expect(undone).rejects.toThrow("Undone");
    return database.write(work);
  };
  expect(await reroute({ ...database, write }, "WEBHOOK_URL")).toBe(2);
  expect(await rows("outbox")).toMatchObject([{ destination: null }, { destination: null }]);
});

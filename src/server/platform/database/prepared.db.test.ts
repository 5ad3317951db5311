import { expect, test, vi } from "vitest";
import { testStorage } from "../../../../tests/support/storage";
import { prepared } from "./prepared";

test("a query is built once, and runs with each call's values in that call's transaction", async () => {
  const { database, rows } = await testStorage();
  const build = vi.fn((db, { email, at }) =>
    db
      .insertInto("people")
      .values({ email_key: email, day: "2025-01-01", created_at: at })
      .returning("email_key"),
  );
  const insert = prepared(build);
  const first = await database.write((db) => insert(db, { email: "o'a?$1", at: 1 }));
  await database.write((db) => insert(db, { at: 2, email: "b" }));
  const undone = database.write(async (db) => {
    await insert(db, { email: "c", at: 3 });
    throw new Error("undone");
  });

  await expect(undone).rejects.toThrow("undone");
  expect(first).toEqual([{ email_key: "o'a?$1" }]);
  expect(await rows("people")).toMatchObject([
    { email_key: "o'a?$1", created_at: 1, day: "2025-01-01" },
    { email_key: "b", created_at: 2, day: "2025-01-01" },
  ]);
  expect(build).toHaveBeenCalledOnce();
});

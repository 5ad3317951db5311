import { expect, onTestFinished, test, vi } from "vitest";
import { testStorage } from "../../../../tests/support/storage";
import { watchSignatures } from "./signature-watch";

const signed = { "stripe-signature": "t=1,v1=00" };

test("a wrong signature is a problem until a right one comes, and none for an hour after that", async () => {
  const { database, problems, rows } = await testStorage();
  const watch = watchSignatures({ database, problems });
  watch.refused("stripe", {});
  watch.refused("whop", signed);
  expect(await problems.read()).toEqual([]);

  watch.refused("stripe", signed);
  await expect.poll(() => rows("problems"), { timeout: 10_000 }).toHaveLength(1);
  await watch.accepted("whop");
  expect(await problems.read()).toMatchObject([{ kind: "stripeRefused", count: 1 }]);
  await watch.accepted("stripe");
  watch.refused("stripe", signed);
  expect(await problems.read()).toEqual([]);

  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 3_600_000);
  onTestFinished(() => clock.mockRestore());
  watch.refused("stripe", signed);
  expect(await problems.read()).toMatchObject([{ kind: "stripeRefused" }]);
});

import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { testStorage } from "../../../../tests/support/storage";
import { startRecorder } from "./recorder";

test("a lone or urgent ending is stored at once, and the others share a transaction", async () => {
  const { database } = await testStorage();
  const write = vi.fn(database.write);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const recorder = startRecorder({ database: { write } }, expect.unreachable);
  const record = (isUrgent) =>
    recorder.record({ row: { id: 1, lease_id: "ours" }, outcome: "released" }, isUrgent);
  const untilResting = () => sleep(100);

  await record(false);
  await untilResting();
  const gathering = [record(false), record(false)];
  await untilResting();
  expect(write).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(200);
  await Promise.all(gathering);
  expect(write).toHaveBeenCalledTimes(2);

  await untilResting();
  await Promise.all([record(false), record(true)]);
  expect(write).toHaveBeenCalledTimes(3);
  await recorder.stop();
});

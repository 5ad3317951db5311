import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { kop, testSplit } from "../../../../tests/support/split-test";
import { maxWaiting } from "./recorder";
import { variantsOf, variantsOfPeople } from "./variants-of";

test("a view is stored later, a repeat never, and stopping stores what waits", async () => {
  const { server, show, rows, database } = await testSplit();
  const visitor = show("b");
  expect(await rows("exposures")).toEqual([]);
  await server.stop();
  expect(await rows("exposures")).toMatchObject([{ session_id: visitor.sessionId, variant: 1 }]);

  const write = vi.spyOn(database, "write");
  show("b", visitor);
  await server.flush();
  expect(write).not.toHaveBeenCalled();
});

test("the first view decides, whichever instance stores it first", async () => {
  const { show, startInstance, totals } = await testSplit();
  const other = await startInstance();
  other.show("b", show("b"));
  other.show("b", show("a"));
  show("b", other.show("a"));
  await other.flush();
  expect(await totals()).toEqual([{ visitors: 2 }, { visitors: 1 }]);
});

test("views outlast an outage, up to a limit that is reported", async () => {
  const { server, show, database, totals, reported, logged } = await testSplit();
  const write = vi.spyOn(database, "write").mockRejectedValue(new Error("down"));
  show("a");
  await server.flush();
  await server.flush();
  expect(logged.filter((line) => line.includes("Exposures"))).toHaveLength(1);
  write.mockRestore();
  expect(await totals()).toEqual([{ visitors: 1 }, {}]);

  const [experiment] = server.site().experiments;
  for (let view = 0; view < maxWaiting + 2; view++) server.expose(experiment, "b", randomUUID());
  expect(reported).toEqual(["exposuresDropped", "exposuresDropped"]);
});

test("a batch whose commit went unanswered counts once", async () => {
  const { server, show, database, totals } = await testSplit();
  const { write } = database;
  show("a");
  vi.spyOn(database, "write").mockImplementationOnce(async (work) => {
    await write(work);
    throw new Error("The connection broke");
  });
  await server.flush();
  expect(await totals()).toEqual([{ visitors: 1 }, {}]);
});

test("a person's variant is their first in their latest run, in any of their browsers", async () => {
  const { server, show, signUp, database } = await testSplit();
  const [phone, laptop] = [show("b"), show("a")];
  await signUp("anna", laptop);
  await signUp("anna", phone);
  await server.flush();
  const of = (who) => variantsOf(database.read, who);
  expect(await of({ sessionId: laptop.sessionId })).toEqual({ kop: "a" });
  expect(await of({ sessionId: laptop.sessionId, personId: 1 })).toEqual({ kop: "b" });
  expect(await of({})).toEqual({});

  await server.change(kop("Anders"));
  show("a", laptop);
  await server.flush();
  expect(await variantsOfPeople(database.read, [1, 2])).toEqual(new Map([[1, { kop: "a" }]]));
});

import { expect, test, vi } from "vitest";
import { kop, testSplit } from "../../../../tests/support/split-test";
import { listRuns } from "./runs";

async function summary({ database }) {
  const runs = await listRuns(database.read, "kop");
  return runs.map(({ number, variants, endedAt }) =>
    [number, variants[1].headline, endedAt ? "ended" : "open"].join(" "),
  );
}

test("a pause keeps the run, and a change or a new start opens another", async () => {
  const split = await testSplit();
  const { server, show, totals } = split;
  const visitor = show("b");
  await server.change(kop(undefined, { status: "paused" }));
  await server.change(kop());
  show("b", visitor);
  expect(await summary(split)).toEqual(["1 Volg het geld open"]);
  expect(await totals()).toEqual([{}, { visitors: 1 }]);

  await server.change(kop("Anders"));
  await server.change(kop("Anders", { status: "ended" }));
  await server.change(kop());
  show("b", visitor);
  expect(await totals(3)).toEqual([{}, { visitors: 1 }]);
  await server.change({});
  expect(await summary(split)).toEqual([
    "3 Volg het geld ended",
    "2 Anders ended",
    "1 Volg het geld ended",
  ]);
});

test("the log tells of each new run once", async () => {
  const { server, logged } = await testSplit();
  await server.change(kop(undefined, { status: "paused" }));
  await server.change(kop());
  await server.change(kop("Anders"));
  const told = logged.filter((line) => line.includes("new run")).map((line) => JSON.parse(line));
  expect(told).toMatchObject([1, 2].map((run) => ({ experiment: "kop", run })));
});

test("a test that has never run has no run", async () => {
  const { server, database } = await testSplit();
  await server.change({ later: kop(undefined, { status: "paused" }).kop });
  expect(await listRuns(database.read, "later")).toEqual([]);
});

test("a page's new address keeps the run, and another page starts one", async () => {
  const { server, database } = await testSplit();
  const copy = { from: "/capture" };
  const paths = async () => (await listRuns(database.read, "own")).map(({ path }) => path);
  const on = (page) => ({ own: kop(undefined, { page }).kop });
  await server.change(on("/een"), { pages: { "/een": copy } });
  await server.change(on("/twee"), { pages: { "/twee": { ...copy, formerly: ["/een"] } } });
  expect(await paths()).toEqual(["/twee"]);
  await server.change(on("/drie"), { pages: { "/twee": copy, "/drie": copy } });
  expect(await paths()).toEqual(["/drie", "/twee"]);
});

test("instances share a run, and one that lags undoes nothing", async () => {
  const split = await testSplit();
  const [lagging] = await Promise.all([split.startInstance(), split.startInstance()]);
  await split.server.change(kop("Tweede"));
  await split.server.change(kop("Derde"));
  vi.setSystemTime(Date.now() + 11_000);
  lagging.show("b");
  await lagging.flush();
  await lagging.change(kop("Tweede"));
  await lagging.change(kop("Derde"));
  lagging.show("a");
  await lagging.flush();

  expect(await summary(split)).toEqual(["3 Derde open", "2 Tweede ended", "1 Volg het geld ended"]);
  expect(await split.totals(1)).toEqual([{}, { visitors: 1 }]);
  expect(await split.totals(3)).toEqual([{ visitors: 1 }, {}]);
});

test("instances that keep disagreeing do not take turns, and the one that is left takes over", async () => {
  const split = await testSplit();
  const other = await split.startInstance(kop("Tweede"));
  for (let round = 0; round < 10; round++) {
    vi.setSystemTime(Date.now() + 10_000);
    await Promise.all([split.server.flush(), other.flush()]);
  }
  expect(await summary(split)).toEqual(["2 Tweede open", "1 Volg het geld ended"]);

  vi.setSystemTime(Date.now() + 31_000);
  await split.server.flush();
  expect((await summary(split))[0]).toBe("3 Volg het geld open");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "../../../../../tests/support/spend-file";

const period = { from: "2026-11-03", to: "2026-11-03" };
const read = (...rows) => readLines(rows.join("\n"), period);
const levels = ["campaign", "campaign", "adset", "ad"];

/** Every prefix of every path gets a row, as in Meta's pivot table. */
function pivot(leaves) {
  const sums = new Map();
  for (const [path, euros] of leaves) {
    for (let depth = 0; depth <= path.length; depth++) {
      const key = path.map((name, column) => (column < depth ? name : "All")).join();
      sums.set(key, {
        level: levels[Math.min(depth, 3)],
        euros: euros + (sums.get(key)?.euros ?? 0),
      });
    }
  }
  return [...sums];
}

test("a pivot table counts its money once, in any order, with or without its level", async () => {
  const names = [
    ["a", "b"],
    ["wide", "warm"],
    ["film", "photo"],
    ["2026-11-03", "2026-11-04"],
    ["18-24", "25-34"],
  ];
  const leaf = fc.tuple(
    fc.tuple(...names.map((some) => fc.constantFrom(...some))),
    fc.integer({ min: 1, max: 500 }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(leaf, { minLength: 1 }),
      fc.boolean(),
      fc.boolean(),
      async (leaves, hasLevel, isReversed) => {
        const rows = pivot(leaves).map(([key, { level, euros }]) => `${key},${level},${euros}`);
        const head = `Campaign name,Ad set name,Ad name,Day,Age,${hasLevel ? "Delivery level" : "Note"},Amount spent (EUR)`;
        const file = await read(head, ...(isReversed ? rows.toReversed() : rows));
        expect(file.cents).toBe(leaves.reduce((sum, [, euros]) => sum + euros * 100, 0));
        expect(file.lines.filter(({ ad }) => !names[2].includes(ad))).toEqual([]);
      },
    ),
  );
});

test("an ad set or an ad that is called All is real spend", async () => {
  expect(
    await read("Campaign,Ad set name,Ad name,Cost", "a,All,film,10", "a,Warm,film,10"),
  ).toMatchObject({ cents: 2000 });
  expect(await read("Campaign,Ad set name,Cost", "a,All,10", "a,Warm,4")).toMatchObject({
    cents: 1400,
  });
  expect(await read("Campaign,Ad name,Amount spent", "a,All,10", "a,film,4")).toMatchObject({
    lines: [{ ad: "All" }, { ad: "film" }],
  });
});

const head = "Campaign name,Ad set name,Ad name,Delivery level,Amount spent (EUR)";

test("the level tells a subtotal from an ad set of that name, and keeps a campaign without ads", async () => {
  const rows = [
    "a,All,All,campaign,9",
    "a,All,All,adset,5",
    "a,All,film,ad,5",
    "a,Warm,All,adset,4",
    "a,Warm,film,ad,4",
    "b,All,All,campaign,2",
  ];
  expect(await read(head, ...rows)).toMatchObject({
    totals: { rows: [2, 3, 5] },
    lines: [
      { campaign: "a", ad: "film", cents: 900 },
      { campaign: "b", ad: "", cents: 200 },
    ],
  });
});

test("a subtotal that is not the sum of its rows is refused", async () => {
  expect(await read(head, "a,All,All,campaign,9", "a,Warm,film,ad,4")).toEqual({
    cause: "total_mismatch",
    row: 2,
    value: "9",
  });
});

test.each([
  ["a Total,,", "b Total,,"],
  ["Totaal a,,", "Totaal b,,"],
  ["a Ergebnis,,", "b Ergebnis,,"],
  ["a,Warm Total,", "b,Warm Total,"],
  ["a,Warm,Total", "b,Warm,Total"],
])("a spreadsheet's own subtotal, such as %j, counts once", async (ofA, ofB) => {
  const rows = ["a,Warm,film,10", "a,Warm,photo,20", `${ofA},30`, "b,Warm,film,5", `${ofB},5`];
  expect(
    await read("Campaign,Ad set name,Ad name,Cost", ...rows, "Grand Total,,,35"),
  ).toMatchObject({ cents: 3500, totals: { rows: [4, 6, 7] } });
});

test("such a row has to add up, unless it is as complete as the others", async () => {
  const under = (row) => read("Campaign,Ad name,Amount spent", "a,film,10", row);
  expect(await under("a Total,,11")).toEqual({ cause: "total_mismatch", row: 3, value: "11" });
  expect(await under("a Total,film,10")).toMatchObject({ cents: 2000 });
  expect(await under("a,Total,4")).toMatchObject({ cents: 1400 });
});

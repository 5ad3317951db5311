import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readLines } from "../../../../../tests/support/spend-file";
import { workbook } from "../../../../../tests/support/workbook";

const head = ["Day", "Campaign name", "Ad name", "Amount spent (EUR)"];
const november3 = 46329;
const plain = workbook({ Report: [head, [november3, "Winter", "film", 5]] });

function rewritten(change) {
  const parts = Object.entries(unzipSync(plain));
  return zipSync(
    Object.fromEntries(
      parts.map(([path, xml]) => [path, strToU8(change(Buffer.from(xml).toString(), path))]),
    ),
  );
}

test("reads dates, numbers and text as a spreadsheet stores them", async () => {
  const runs =
    ' t="inlineStr"><is><r><t>Café </t></r><r><t>&amp; co_x000D_</t></r><rPh><t>x</t></rPh></is>';
  const file = workbook({
    Report: [
      ["Ad report"],
      [],
      head,
      [november3, "Winter", "", 1.234],
      [november3 + 1.5, { xml: runs }, 7, { xml: "><f>A1*2</f><v>12.499999999999998</v>" }],
      ["2026-11-05", "Winter", "a < b", "1.250,50"],
    ],
  });
  expect(await readLines(file)).toMatchObject({
    lines: [
      { from: "2026-11-03", campaign: "Winter", ad: "", cents: 123 },
      { from: "2026-11-04", campaign: "Café & co", ad: "7", cents: 1250 },
      { from: "2026-11-05", ad: "a < b", cents: 125050 },
    ],
  });
});

test("follows a workbook that counts its days from 1904", async () => {
  const file = workbook({ Report: [head, [november3 - 1462, "a", "b", 1]] }, 'date1904="1"');
  expect(await readLines(file)).toMatchObject({ lines: [{ from: "2026-11-03" }] });
});

test("reads prefixed elements, and cells without an address", async () => {
  const file = rewritten((xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace(/ r="\w+"/g, ""));
  expect(await readLines(file)).toMatchObject({ lines: [{ ad: "film", cents: 500 }] });
});

test("takes the first sheet with spend, or the one asked for", async () => {
  const month = (euros) => [head, [november3, "a", "b", euros]];
  const file = workbook({ Notes: [["Made by", "us"]], First: month(1), Second: month(2) });
  expect(await readLines(file)).toMatchObject({ cents: 100, layout: { sheet: "First" } });
  expect(await readLines(file, { sheet: "Second" })).toMatchObject({ cents: 200 });
});

test.each([' t="e"><v>#REF!</v>', "><f>A1</f>"])(
  "an amount of %s is not taken for zero",
  async (xml) => {
    const file = workbook({ Report: [head, [november3, "a", "b", { xml }]] });
    expect(await readLines(file)).toMatchObject({ cause: "amount_invalid", row: 2 });
  },
);

test("refuses a workbook that unpacks to far more, whatever size it states", async () => {
  const swollen = Buffer.from(
    rewritten((xml, path) => (path.includes("sheet1") ? xml + "<a/>".repeat(3_000_000) : xml)),
  );
  expect(await readLines(swollen)).toEqual({ cause: "unpacks_too_large" });
  // The first entry of the archive's directory is that sheet.
  swollen.writeUInt32LE(1000, swollen.indexOf("PK\x01\x02") + 24);
  expect(await readLines(swollen)).toEqual({ cause: "unpacks_too_large" });
});

test("another kind of archive is no workbook", async () => {
  expect(await readLines(zipSync({ "content.xml": strToU8("<a/>") }))).toEqual({
    cause: "unknown_format",
  });
});

test("a workbook that was cut off is refused", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: plain.length - 23 }), async (length) => {
      expect(await readLines(plain.subarray(0, length))).toEqual({ cause: "broken_workbook" });
    }),
  );
});

test("a damaged byte gives the right amount or a cause", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(plain.length - 1), fc.nat(255), async (at, byte) => {
      const reading = await readLines(plain.with(at, byte));
      if (!reading.cause) expect(reading.cents).toBe(500);
    }),
    { numRuns: 400 },
  );
});

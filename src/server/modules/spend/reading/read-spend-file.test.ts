import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { spendLimits } from "~/domain/reports/spend";
import { readSpendFile } from "./read-spend-file";

const head = "Day;Campaign name;Amount spent (EUR)\n";
const read = (text, hints = {}) => readSpendFile(Buffer.from(text), hints);

test.each([
  ["meta-en", "meta", [2]],
  ["meta-nl", "meta", [2]],
  ["tiktok-en", "tiktok", [5]],
  ["tiktok-nl", "tiktok", [5]],
])("reads the sample %s", (name, platform, totalRows) => {
  expect(readSpendFile(readFileSync(`tests/fixtures/spend/${name}.csv`), {})).toEqual({
    platform,
    totalRows,
    lines: [
      { campaign: "winter", ad: "video-a", from: "2026-12-01", to: "2026-12-01", cents: 123456 },
      { campaign: "winter", ad: "café, story", from: "2026-12-02", to: "2026-12-02", cents: 4050 },
      {
        campaign: "Totaal pakket",
        ad: "video-b",
        from: "2026-12-13",
        to: "2026-12-13",
        cents: 700,
      },
    ],
  });
});

test.each([
  ["", "empty"],
  [head, "empty"],
  ["PK\x03\x04", "not_csv"],
  ["Campaign name,Cost per result\na,1", "no_header"],
  ["Campaign name,Cost\na,1", "dates_missing"],
  ["Date,Campaign name,Cost\n2026-12-01,a,1", "platform_unknown"],
  ["Campaign name,Cost,Cost", "column_twice", 1, "Cost"],
  ["Title\n\nCampaign name,Amount spent (USD)", "currency", 3, "Amount spent (USD)"],
  ["By Day,Campaign name,Cost,Currency\n2026-12-01,a,1,GBP", "currency", 2, "GBP"],
  [`${head}\n2026-12-01;"a;1\n`, "broken_quotes", 3],
  [`${head}2026-12-01;a;b;1`, "cell_count", 2],
  [`${head}2026-12-01;a;1\n2026-12-01;a`, "cell_count", 3],
  [`${head}2026-12-01;"a\nb";1\n\n2026-12-01;a;1.234`, "amount_ambiguous", 4, "1.234"],
  [`sep=;\n${head}2026-12-01;a;-4`, "amount_invalid", 2, "-4"],
  [`${head}01/02/2026;a;1`, "date_ambiguous", 2, "01/02/2026"],
  [`${head}2026-02-30;a;1`, "date_invalid", 2, "2026-02-30"],
  [`${head}13/02/2026;a;1\n02/14/2026;a;1`, "date_invalid", 3, "02/14/2026"],
  [`${head}2026-12-01;a;1\n2026-12-01;;5`, "total_mismatch", 3, "5"],
  [`${head}2026-12-01;a;1\n2026-12-01;Total;5`, "total_mismatch", 3, "5"],
  ["Day,Campaign name,Ad name,Cost\n2026-12-01,,b,1", "campaign_missing", 2],
  [`${head}2026-12-01;${"a".repeat(201)};1`, "name_too_long", 2, "a".repeat(200)],
  [
    "Reporting starts,Reporting ends,Campaign name,Cost\n2026-12-02,2026-12-01,a,1",
    "period_invalid",
    2,
    "2026-12-02 – 2026-12-01",
  ],
])("refuses %j as %s", (text, cause, row = undefined, value = undefined) => {
  expect(read(text)).toEqual({ cause, row, value });
});

test("refuses too many bytes and too many days", () => {
  expect(read("a".repeat(spendLimits.fileBytes + 1))).toEqual({ cause: "too_large" });
  const period = { from: "2024-01-01", to: "2026-09-26" };
  expect(read(`Campaign name,Cost\n${"a,1\n".repeat(51)}`, period)).toEqual({
    cause: "too_large",
    row: 52,
  });
});

test.each([
  ["1 mrt. 2026;a;-", { from: "2026-03-01", cents: 0 }],
  ["March 1, 2026;a;", { from: "2026-03-01", cents: 0 }],
  [
    "2026-03-01 00:00:00;Total war;1.234\n2026-03-01;b;2,50",
    { campaign: "Total war", cents: 123400 },
  ],
  ["2026-03-01; a\x07b ;1.234\n2026-03-01;b;2.50", { campaign: "ab", cents: 123 }],
  ["3/1/26;a;1\n3/13/26;a;1", { from: "2026-03-01" }],
])("reads the row %j", (rows, line) => {
  expect(read(head + rows)).toHaveProperty("lines.0", expect.objectContaining(line));
});

test("learns the decimal mark from other costs", () => {
  expect(read("By Day;Campaign name;Cost;CPM\n2026-03-01;a;1.234;3,10")).toMatchObject({
    lines: [{ cents: 123400 }],
  });
});

test("reads the euro sign of Windows-1252", () => {
  const bytes = Buffer.from(`${head}2026-03-01;café;\x80 5`, "latin1");
  expect(readSpendFile(bytes, {})).toMatchObject({ lines: [{ campaign: "café", cents: 500 }] });
});

test("takes from the hints what the file leaves open", () => {
  expect(
    read(`${head}01/02/2026;a;1`, { platform: "other", dateOrder: "month-first" }),
  ).toMatchObject({
    platform: "other",
    lines: [{ from: "2026-01-02" }],
  });
  const period = { from: "2026-01-01", to: "2026-01-31" };
  expect(read("Campagnenaam,Besteed bedrag\na,1", period)).toMatchObject({ lines: [period] });
});

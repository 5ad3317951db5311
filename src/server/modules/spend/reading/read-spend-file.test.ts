import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { spendLimits } from "~/domain/reports/spend";
import { readLines as read } from "../../../../../tests/support/spend-file";

const head = "Day;Campaign name;Amount spent (EUR)\n";

test.each([
  ["meta-en", "meta", [2]],
  ["meta-nl", "meta", [2]],
  ["tiktok-en", "tiktok", [5]],
  ["tiktok-nl", "tiktok", [5]],
])("reads the sample %s", async (name, platform, totalRows) => {
  expect(await read(readFileSync(`tests/fixtures/spend/${name}.csv`))).toMatchObject({
    platform,
    totals: { rows: totalRows },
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
  ["PK\x03\x04", "broken_workbook"],
  ["%PDF-1.7\n\0\0\x01", "unknown_format"],
  ["Product,Price\na,1", "no_header"],
  ["Ad set name,Amount spent (EUR)\na,1", "no_campaign_column"],
  ["Campaign name,Cost per result\na,1", "no_amount_column"],
  ["Campaign name,Cost\na,1", "dates_missing"],
  ["Date,Campaign name,Cost\n2026-12-01,a,1", "platform_unknown"],
  ["Campaign name,Cost,Cost\na,1,2", "column_twice", 1, "Cost"],
  ["Title\n\nCampaign name,Amount spent (USD)\na,1", "currency", 3, "Amount spent (USD)"],
  ["By Day,Campaign name,Cost,Currency\n2026-12-01,a,1,GBP", "currency", 2, "GBP"],
  ["Day,Campaign,Currency code,Cost\n2026-12-02,a,CHF,3", "currency", 2, "CHF"],
  ["Day,Campaign,Cost\n2026-12-02,a,$3", "currency", 2, "$3"],
  [
    "Day,Campaign,Currency,Cost\n2026-12-02,a,EUR,3\n2026-12-02,b,USD,3",
    "currency_mixed",
    3,
    "USD",
  ],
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
])("refuses %j as %s", async (text, cause, row = undefined, value = undefined) => {
  expect(await read(text)).toEqual({ cause, row, value });
});

test("takes 200,000 rows, and names the limit that a file is over", async () => {
  const rows = (count, row) => head + Array.from({ length: count }, (_, n) => row(n)).join("\n");
  const same = () => "2026-12-01;a;1";
  expect(await read(`${rows(spendLimits.rows, same)}\n;;200000`)).toMatchObject({
    cents: 200_000_00,
  });
  expect(await read(rows(spendLimits.rows + 1, same))).toEqual({ cause: "too_many_rows" });
  expect(await read(rows(spendLimits.ads + 1, (n) => `2026-12-01;a${n};1`))).toEqual({
    cause: "too_many_ads",
  });
  expect(await read(Buffer.alloc(spendLimits.fileBytes + 1))).toEqual({ cause: "too_large" });
});

test("days count towards their limit after rows have merged, and only where there was spend", async () => {
  const period = { from: "2024-01-01", to: "2026-09-26", platform: "meta" };
  const file = (row) =>
    `Campaign name,Cost\n${Array.from({ length: 501 }, (_, n) => row(n)).join("\n")}`;
  expect(
    await read(
      file(() => "a,1"),
      period,
    ),
  ).toMatchObject({ cents: 501_00 });
  expect(
    await read(
      file((n) => `a${n},${n === 0 ? 7 : 0}`),
      period,
    ),
  ).toMatchObject({ cents: 700 });
  expect(
    await read(
      file((n) => `a${n},1`),
      period,
    ),
  ).toEqual({ cause: "too_many_days" });
});

test.each([
  ["1 mrt. 2026;a;-", { from: "2026-03-01", cents: 0 }],
  ["1. März 2026;a;1", { from: "2026-03-01" }],
  ["mar. 1 déc. 2026;a;1", { from: "2026-12-01" }],
  ["1er août 2026;a;1\u202f234,50 €", { from: "2026-08-01", cents: 123450 }],
  ["Mar 1 2026;a;1", { from: "2026-03-01" }],
  ["March 1, 2026;a;", { from: "2026-03-01", cents: 0 }],
  [
    "2026-03-01 00:00:00;Total war;1.234\n2026-03-01;b;2,50",
    { campaign: "Total war", cents: 123400 },
  ],
  ["2026-03-01; a\x07b ;1.234\n2026-03-01;b;2.50", { campaign: "ab", cents: 123 }],
  ["3/1/26;a;1\n3/13/26;a;1", { from: "2026-03-01" }],
])("reads the row %j", async (rows, line) => {
  expect(await read(head + rows)).toHaveProperty("lines.0", expect.objectContaining(line));
});

test("learns the decimal mark from other costs", async () => {
  expect(await read("By Day;Campaign name;Cost;CPM\n2026-03-01;a;1.234;3,10")).toMatchObject({
    lines: [{ cents: 123400 }],
  });
});

test("reads the euro sign of Windows-1252", async () => {
  const bytes = Buffer.from(`${head}2026-03-01;café;\x80 5`, "latin1");
  expect(await read(bytes)).toMatchObject({ lines: [{ campaign: "café", cents: 500 }] });
});

test("takes from the hints what the file leaves open", async () => {
  expect(
    await read(`${head}01/02/2026;a;1`, { platform: "other", dateOrder: "month-first" }),
  ).toMatchObject({
    platform: "other",
    lines: [{ from: "2026-01-02" }],
  });
  const period = { from: "2026-01-01", to: "2026-01-31" };
  expect(await read("Campagnenaam,Besteed bedrag\na,1", period)).toMatchObject({ lines: [period] });
});

test.each([
  ["Berichtsbeginn,Berichtsende,Kampagnenname,Name der Anzeige,Ausgegebener Betrag (EUR)", "meta"],
  ["Berichtsstart,Berichtsende,Name der Kampagne,Anzeigenname,Ausgegebener Betrag (EUR)", "meta"],
  [
    "Début des rapports,Fin des rapports,Nom de la campagne,Nom de la publicité,Montant dépensé (EUR)",
    "meta",
  ],
  ["Par jour,Date,Nom de campagne,Nom de l’annonce,Coût", "tiktok"],
  ["Tag,Datum,Kampagne,Anzeigenname,Kosten,Währungscode", "google"],
])("reads the headings %s", async (headings, platform) => {
  const row = `2026-11-03,2026-11-03,Winter,Film,8.25${platform === "google" ? ",EUR" : ""}`;
  expect(await read(`${headings}\n${row}`)).toMatchObject({
    platform,
    lines: [{ campaign: "Winter", ad: "Film", from: "2026-11-03", cents: 825 }],
  });
});

test("reads a report of Google Ads: UTF-16, tabs, titles and several totals", async () => {
  const text = [
    "Campaign report",
    '"November 3, 2026 - November 3, 2026"',
    "Day\tCampaign status\tCampaign\tCurrency code\tCost",
    '2026-11-03\tEnabled\tZoëken\tEUR\t"1,200.50"',
    ' --\tTotal: Account\t --\tEUR\t"1,300.50"',
    '2026-11-03\tTotal: Search\t --\tEUR\t"1,200.50"',
  ].join("\n");
  expect(await read(Buffer.from(`\ufeff${text}`, "utf16le"))).toMatchObject({
    platform: "google",
    totals: { rows: [5, 6] },
    lines: [{ campaign: "Zoëken", cents: 120050 }],
  });
});

test("a repeated column is read while both agree", async () => {
  expect(await read("By Day,Campaign name,Cost,Campaign name\n2026-11-03,a,2,a")).toMatchObject({
    cents: 200,
  });
});

test("another currency is converted at the operator's rate, without drifting", async () => {
  const text = `Day,Campaign,Amount spent (USD)\n${"2026-11-03,a,0.01\n".repeat(100)}`;
  expect(await read(text, { rate: 0.85 })).toMatchObject({ currency: "USD", cents: 85 });
  expect(await read(text.replace("USD", "EUR"), { rate: 0.85 })).toMatchObject({ cents: 100 });
});

test.each([
  ["120210987654320123", "120210987654320123"],
  ["cg:120210987654320123", "120210987654320123"],
  ["1,20211E+17", ""],
  ["120210987654320000", ""],
  ["--", ""],
])("the id %s is read as %j", async (written, campaignId) => {
  const text = `By Day;Campaign;Campaign ID;Cost\n2026-11-03;a;${written};1`;
  expect(await read(text)).toMatchObject({ lines: [{ campaignId }] });
});

test("picked columns take the place of the headings, and remembered ones fill their gaps", async () => {
  const text = "Informe\n\nFecha;Campaña;Importe;Cost\n2026-11-03;a;4;9";
  expect(
    await read(text, { platform: "other", columns: { day: 0, campaign: 1, amount: 2 } }),
  ).toMatchObject({ cents: 400 });
  const remembered = [
    { heading: "fecha", field: "day" },
    { heading: "campana", field: "campaign" },
    { heading: "importe", field: "amount" },
  ];
  expect(await read(text, { platform: "other", remembered })).toMatchObject({ cents: 900 });
  expect(await read(text, { columns: { campaign: 2, amount: 2 } })).toMatchObject({
    cause: "column_shared",
  });
});

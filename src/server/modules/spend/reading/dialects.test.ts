import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readLines } from "../../../../../tests/support/spend-file";

const name = fc.stringMatching(/^x[a-zé€ ,;"]{0,12}z$/);
const spend = fc.record({
  campaign: name,
  ad: name,
  date: fc.integer({ min: 0, max: 700 }).map((day) => new Date(Date.UTC(2025, 0, 1 + day))),
  cents: fc.nat(50_000_000),
});
const dialect = fc.record({
  locale: fc.constantFrom("nl-NL", "en-US", "en-GB", "de-DE", "fr-FR"),
  month: fc.constantFrom("numeric", "short", "long"),
  style: fc.constantFrom("decimal", "currency"),
  headings: fc.constantFrom(
    ["Day", "Campaign name", "Ad name", "Amount spent (EUR)"],
    ["Per dag", "Campagnenaam", "Advertentienaam", "Kosten"],
  ),
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  titles: fc.constantFrom([], [["Report; December, 2026"], [""]]),
  label: fc.constantFrom("", "Totaal", "Total of 3 results"),
  totalFirst: fc.boolean(),
  encoding: fc.constantFrom("utf-8", "utf-8-bom", "utf-16le", "utf-16be", "windows-1252"),
});

function encode(text, encoding) {
  if (encoding === "windows-1252")
    return iconv.encode(text.replaceAll("\u202f", "\u00a0"), encoding);
  if (encoding.startsWith("utf-8"))
    return Buffer.from(encoding === "utf-8" ? text : `\ufeff${text}`);
  const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
  return encoding === "utf-16le" ? bytes : bytes.swap16();
}

test("spend reads back the same in every dialect", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(spend, { minLength: 1, selector: ({ date }) => Number(date) }),
      dialect,
      async (rows, { locale, month, style, ...file }) => {
        const money = new Intl.NumberFormat(locale, {
          style,
          currency: "EUR",
          minimumFractionDigits: 2,
        });
        const days = new Intl.DateTimeFormat(locale, {
          year: "numeric",
          month,
          day: "numeric",
          timeZone: "UTC",
        });
        const body = rows.map((row) => [
          days.format(row.date),
          row.campaign,
          row.ad,
          money.format(row.cents / 100),
        ]);
        const total = [
          "",
          file.label,
          "",
          money.format(rows.reduce((sum, row) => sum + row.cents, 0) / 100),
        ];
        const records = [
          ...file.titles,
          file.headings,
          ...(file.totalFirst ? [total, ...body] : [...body, total]),
        ];
        const text = stringify(records, {
          delimiter: file.delimiter,
          record_delimiter: file.newline,
        });
        const dateOrder = locale === "en-US" ? "month-first" : "day-first";

        expect(await readLines(encode(text, file.encoding), { dateOrder })).toMatchObject({
          totals: { rows: [records.indexOf(total) + 1] },
          lines: rows
            .toSorted((one, other) => one.date - other.date)
            .map(({ date, ...row }) => ({
              ...row,
              from: date.toISOString().slice(0, 10),
            })),
        });
      },
    ),
  );
});

test("a file's only accent reads right in its last row, in UTF-8 and in Windows-1252", async () => {
  const rows = "2026-12-01,Plain campaign,1.50\n".repeat(20_000);
  for (const encoding of ["utf-8", "windows-1252"]) {
    const bytes = encode(`By Day,Campaign,Cost\n${rows}2026-12-01,Één crème €,2.50`, encoding);
    expect((await readLines(bytes)).lines.at(-1).campaign, encoding).toBe("Één crème €");
  }
});

test("any input gives lines or a cause", async () => {
  const piece = fc.constantFrom(
    '"',
    ",",
    "\n",
    "\r",
    "2026-12-01",
    "1.234",
    "5",
    "a",
    "Total",
    "-",
    "€",
  );
  const damaged = fc
    .array(piece, { maxLength: 30 })
    .map((pieces) => Buffer.from(`By Day,Campaign,Cost\n${pieces.join("")}`));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged), async (bytes) => {
      const result = await readLines(bytes);
      expect("cause" in result || result.lines.length > 0).toBe(true);
    }),
  );
});

test("a row reads the same wherever the file is cut into pieces", async () => {
  const rows = '2026-12-01,"é ""a""\r\nb",1.50\r\n'.repeat(1700);
  for (let shift = 0; shift < 32; shift++) {
    const text = `${" ".repeat(shift)}By Day,Campaign,Cost\r\n${rows},,2550`;
    expect(await readLines(text)).toMatchObject({
      totals: { rows: [1702] },
      lines: [{ campaign: 'é "a" b', cents: 2550_00 }],
    });
  }
});

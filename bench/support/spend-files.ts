import { spendLimits } from "~/domain/reports/spend";
import { addDays } from "~/domain/time/calendar";
import { workbook } from "../../tests/support/workbook";

const ads = 2000;
const headings = ["Day", "Campaign name", "Campaign ID", "Ad name", "Ad ID", "Amount spent (EUR)"];

/** 2,000 ads on 100 days, with a number of columns that the import has no use for. */
function table(metrics: number): (string | number)[][] {
  const days = Array.from({ length: spendLimits.rows / ads }, (_, day) =>
    addDays("2026-01-01", day),
  );
  const extra = Array.from({ length: metrics }, (_, column) => column);
  const rows = Array.from({ length: spendLimits.rows }, (_, row) => {
    const ad = row % ads;
    return [
      days[Math.floor(row / ads)] ?? "",
      `Najaarsactie België ${ad % 50}`,
      `12021098765432${1001 + (ad % 50)}`,
      `Video ${ad} – café`,
      `12021098765433${1001 + ad * 2}`,
      (1 + ((row * 7919) % 99_991)) / 100,
      ...extra.map((column) => ((row * (104_729 + column * 9973)) % 999_983) / 100),
    ];
  });
  return [[...headings, ...extra.map((column) => `Metric ${column + 1}`)], ...rows];
}

/** Exports with the most rows that are taken, and nearly the most bytes. */
export const largestFiles: Record<string, () => Buffer> = {
  CSV: () => Buffer.from(table(3).join("\r\n")),
  Workbook: () => workbook({ Report: table(12) }),
};

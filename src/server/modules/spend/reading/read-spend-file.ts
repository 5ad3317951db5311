import {
  type SpendHints,
  type SpendLayout,
  type SpendLine,
  type SpendPlatform,
  type SpendProblem,
  spendLimits,
} from "~/domain/reports/spend";
import { type PackedSpend, packSpend } from "~/server/modules/spend/packed-spend";
import { campaignProblem } from "./campaign-name";
import { layoutOf, readHeader } from "./header";
import { platformOf } from "./headings";
import { centsReader, readCurrency } from "./money";
import { periodReader } from "./periods";
import { problemOf, Refusal } from "./refusal";
import { findSubtotals } from "./subtotals";
import { readTable, type Table } from "./table";
import { readTags } from "./tags";
import { addsUp } from "./totals";

export interface SpendFile {
  platform: SpendPlatform;
  spend: PackedSpend;
  /** How many rows of spend were read. */
  rows: number;
  /** The rows that were passed over as totals: how many, and the numbers of the first. */
  totals: { count: number; rows: number[] };
  /** As the file names it, or empty. */
  currency: string;
}

export type SpendReading = (SpendFile | SpendProblem) & { layout?: SpendLayout };

const totalsNamed = 20;

function readSpend(table: Table, hints: SpendHints): SpendFile {
  const centsOf = centsReader(table, hints);
  const cents = table.rows.map((_, index) => centsOf(table.cell(index, "amount")));
  const currency = readCurrency(table, hints);
  const subtotals = findSubtotals(table, cents);
  const count = table.rows.length - subtotals.indexes.size;
  const periodOf = periodReader(table, hints);
  const rate = currency === "" || currency === "EUR" ? 1 : (hints.rate ?? 1);

  let sum = 0;
  function* lines(): Generator<SpendLine> {
    for (const index of table.rows.keys()) {
      if (subtotals.indexes.has(index)) continue;
      const before = sum;
      sum += cents[index] ?? 0;
      // Rounding the running sum keeps many small converted amounts from drifting.
      const converted = Math.round(sum * rate) - Math.round(before * rate);
      const { campaign, ad, campaignId, adId } = readTags(
        table,
        index,
        subtotals.isForAllAds(index),
      );
      const { from, to } = periodOf(index);
      yield { campaign, ad, campaignId, adId, from, to, cents: converted };
    }
  }
  const spend = packSpend(lines());
  const nameless = spend.ads.map((ad) => ad.cents > 0 && campaignProblem(ad)).find(Boolean);
  if (nameless) throw new Refusal(nameless.cause, nameless);

  const parts = { cents: sum, count };
  const misfit = table.totals.find((total) => !total.isCertain && !addsUp(centsOf(total), parts));
  if (misfit) throw new Refusal("total_mismatch", misfit);
  if (count === 0) throw new Refusal("empty");

  const skipped = [...subtotals.indexes]
    .map((index) => table.rows[index] ?? 0)
    .concat(table.totals.map(({ row }) => row))
    .sort((one, other) => one - other);
  return {
    platform: hints.platform ?? platformOf(table.header.headings),
    spend,
    rows: count,
    totals: { count: skipped.length, rows: skipped.slice(0, totalsNamed) },
    currency,
  };
}

/** Reads an ad manager's export, as CSV or as a workbook. */
export async function readSpendFile(bytes: Buffer, hints: SpendHints): Promise<SpendReading> {
  let layout: SpendLayout | undefined;
  try {
    if (bytes.length === 0) throw new Refusal("empty");
    if (bytes.length > spendLimits.fileBytes) throw new Refusal("too_large");
    const header = await readHeader(bytes, hints);
    layout = layoutOf(header);
    const table = await readTable(header, hints.columns !== undefined);
    if (table.rows.length + table.totals.length === 0) throw new Refusal("empty");
    return { ...readSpend(table, hints), layout };
  } catch (error) {
    return { ...problemOf(error), layout };
  }
}

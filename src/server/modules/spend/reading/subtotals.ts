import { breakdownsOf, isAll } from "./breakdowns";
import type { Column } from "./column";
import { labelledSubtotals } from "./labelled-subtotals";
import { Refusal } from "./refusal";
import type { Table } from "./table";
import { addsUp, isBlank } from "./totals";

// A pivot table has a row for each campaign, then for each of its ad sets, then for each ad, and
// all of them hold the same money. A subtotal has "All" in the columns that it adds up over. Here
// those columns are the bits of a row's mask.

const [adSetBit, adBit] = [1, 2];
const levelMasks: [RegExp, number][] = [
  [/^(campaign|campagne|kampagne)$/i, adSetBit | adBit],
  [/^(ad ?set|advertentieset|anzeigengruppe|ensemble de publicités)$/i, adBit],
  [/^(ad|advertentie|(werbe)?anzeige|publicité)$/i, 0],
];

function levelOf(text: string): number | undefined {
  return text ? levelMasks.find(([name]) => name.test(text))?.[1] : undefined;
}

function maskOf(table: Table, dimensions: (Column | undefined)[], index: number): number {
  let mask = 0;
  for (const [bit, column] of dimensions.entries()) {
    const value = column?.at(index);
    if (value !== undefined && (isAll(value) || (bit < 2 && isBlank(value)))) mask |= 1 << bit;
  }
  const { adSet = 0, ad = Infinity } = table.header.columns;
  // Above a named ad, "All" is what its ad set is called.
  if (adSet < ad && ad !== Infinity && !(mask & adBit)) mask &= ~adSetBit;
  const level = levelOf(table.cell(index, "level").value);
  return level === undefined ? mask : (mask & ~(adSetBit | adBit)) | level;
}

interface Group {
  indexes: number[];
  total: number;
  /** Of the rows beneath it. */
  cents: number;
  count: number;
}

export interface Subtotals {
  indexes: Set<number>;
  /** Whether a row that stays stands for all of its campaign's ads. */
  isForAllAds(index: number): boolean;
}

/** An ad set may really be called "All", so such rows are subtotals only if they add up. */
export function findSubtotals(table: Table, cents: number[]): Subtotals {
  const { adSet, ad, campaign, day, from, to, level } = table.header.columns;
  const grouping = [adSet, ad, campaign, day, ...breakdownsOf(table.header)];
  const dimensions = grouping.map((column) => table.column(column));
  const masks = new Uint16Array(table.rows.length).map((_, index) =>
    maskOf(table, dimensions, index),
  );
  const indexes = labelledSubtotals(table, cents);

  function groupsWith(mask: number): Group[] {
    // Among the breakdowns may be the week or the month, which changes the period as well.
    const period = day === undefined && mask <= (adSetBit | adBit) ? [from, to] : [];
    const shared = [...grouping.filter((_, bit) => !(mask & (1 << bit))), ...period];
    const keyOf = (index: number): string =>
      shared.map((column) => table.column(column)?.at(index)).join("\n");
    const groups = new Map<string, Group>();
    for (const [index, own] of masks.entries()) {
      if (own !== mask || indexes.has(index)) continue;
      const group = groups.get(keyOf(index)) ?? { indexes: [], total: 0, cents: 0, count: 0 };
      group.indexes.push(index);
      group.total += cents[index] ?? 0;
      groups.set(keyOf(index), group);
    }
    for (const [index, own] of masks.entries()) {
      const isBeneath = own !== mask && (own & mask) === own && !indexes.has(index);
      const group = isBeneath ? groups.get(keyOf(index)) : undefined;
      if (!group) continue;
      group.cents += cents[index] ?? 0;
      group.count += 1;
    }
    return [...groups.values()].filter(({ count }) => count > 0);
  }

  const kinds = [...new Set(masks)].sort((one, other) => one - other);
  const levels = new Set(table.texts("level").map(levelOf));
  for (const mask of kinds.slice(1)) {
    const groups = groupsWith(mask);
    const misfits = groups.filter((group) => !addsUp(group.total, group));
    const paid = groups.filter((group) => group.total + group.cents > 0);
    if (levels.size <= 1 && misfits.length * 2 >= paid.length) continue;
    const [misfit] = misfits[0]?.indexes ?? [];
    if (misfit !== undefined) throw new Refusal("total_mismatch", table.cell(misfit, "amount"));
    for (const group of groups) for (const index of group.indexes) indexes.add(index);
  }
  return {
    indexes,
    isForAllAds: (index) =>
      ((masks[index] ?? 0) & adBit) !== 0 &&
      (indexes.size > 0 || (level !== undefined && !levels.has(undefined))),
  };
}

import { type AdTags, nameKey } from "~/domain/ads/identity";
import { type SpendLine, spendLimits } from "~/domain/reports/spend";
import { addDays, dayMs } from "~/domain/time/calendar";
import { Refusal } from "./reading/refusal";

/** A campaign or an ad in a file, with what all its lines come to. */
export interface PackedAd extends AdTags {
  from: string;
  to: string;
  cents: number;
}

/**
 * Lines as columns of numbers, in the order of their first day. They pass from a thread in a
 * millisecond, where 200,000 objects would hold up visitors.
 */
export interface PackedSpend {
  ads: PackedAd[];
  /** Days count from 1970, and `ad` is an index in `ads`. */
  lines: { ad: Uint32Array; first: Uint16Array; last: Uint16Array; cents: Float64Array };
  /** Some lines cover several days. */
  isSpread: boolean;
}

/** What a row of `ad_spend` is stored under, beside its day and platform. No name's key has a `_`. */
export function spendKeys(tags: AdTags): { campaign_key: string; ad_key: string } {
  return {
    campaign_key: tags.campaignId ? `id_${tags.campaignId}` : nameKey(tags.campaign),
    ad_key: tags.adId ? `id_${tags.adId}` : nameKey(tags.ad),
  };
}

// A line's first day, last day and ad make one number, which sorts by the first day.
const [daySpan, adSpan] = [2 ** 16, 2 ** 20];

/** Lines of the same ad and period, as a breakdown by age gives, become one. */
function mergedLines(keys: number[], cents: number[]): PackedSpend["lines"] {
  const distinct = new Float64Array(keys.length);
  const sums = new Float64Array(keys.length);
  const order = new Uint32Array(keys.length).map((_, line) => line);
  let count = 0;
  for (const line of order.sort((one, other) => (keys[one] ?? 0) - (keys[other] ?? 0))) {
    if (keys[line] !== distinct[count - 1]) distinct[count++] = keys[line] ?? 0;
    sums[count - 1] = (sums[count - 1] ?? 0) + (cents[line] ?? 0);
  }
  return {
    ad: new Uint32Array(count).map((_, line) => (distinct[line] ?? 0) % adSpan),
    first: new Uint16Array(count).map((_, line) => (distinct[line] ?? 0) / adSpan / daySpan),
    last: new Uint16Array(count).map((_, line) => ((distinct[line] ?? 0) / adSpan) % daySpan),
    cents: sums.subarray(0, count),
  };
}

function countAdDays({ first, last, cents }: PackedSpend["lines"]): number {
  return last.reduce(
    (sum, day, line) => (cents[line] ? sum + day - (first[line] ?? 0) + 1 : sum),
    0,
  );
}

export function packSpend(given: Iterable<SpendLine>): PackedSpend {
  const ads = new Map<string, { index: number; ad: PackedAd }>();
  const [keys, amounts]: [number[], number[]] = [[], []];
  let isSpread = false;
  for (const { campaign, ad, campaignId = "", adId = "", from, to, cents } of given) {
    const tags = [campaign, ad, campaignId, adId].join("\n");
    const known = ads.get(tags) ?? {
      index: ads.size,
      ad: { campaign, ad, campaignId, adId, from, to, cents: 0 },
    };
    if (ads.set(tags, known).size > spendLimits.ads) throw new Refusal("too_many_ads");
    if (from < known.ad.from) known.ad.from = from;
    if (to > known.ad.to) known.ad.to = to;
    known.ad.cents += cents;

    const [first, last] = [Date.parse(from) / dayMs, Date.parse(to) / dayMs];
    keys.push((first * daySpan + last) * adSpan + known.index);
    amounts.push(cents);
    isSpread ||= first < last && cents > 0;
  }
  const lines = mergedLines(keys, amounts);
  if (countAdDays(lines) > spendLimits.adDays) throw new Refusal("too_many_days");
  return { ads: [...ads.values()].map(({ ad }) => ad), lines, isSpread };
}

/** Each day that a line covers, with the cents of each ad. A line is spread without loss. */
export function* spendDays({
  ads,
  lines,
}: PackedSpend): Generator<[string, Map<PackedAd, number>]> {
  const at = (column: keyof typeof lines, line: number): number => lines[column][line] ?? Infinity;
  let running: number[] = [];
  for (let next = 0, day = 0; next < lines.ad.length || running.length > 0; day++) {
    if (running.length === 0) day = at("first", next);
    while (at("first", next) === day) running.push(next++);
    const spent = new Map<PackedAd, number>();
    for (const line of running) {
      const [ad, cents] = [ads[at("ad", line)], at("cents", line)];
      const days = at("last", line) - at("first", line) + 1;
      const share = Math.floor(cents / days) + (day - at("first", line) < cents % days ? 1 : 0);
      if (ad) spent.set(ad, share + (spent.get(ad) ?? 0));
    }
    yield [addDays("1970-01-01", day), spent];
    running = running.filter((line) => at("last", line) > day);
  }
}

/** The values of χ² at p = 0.001, by the number of variants. */
const criticalValues: Record<number, number> = { 2: 10.83, 3: 13.82, 4: 16.27, 5: 18.47, 6: 20.52 };

/** With fewer expected in a variant, χ² overstates how unlikely a count is. */
const leastExpected = 5;

/** Whether the visitors fell otherwise than the shares ask, at p < 0.001. */
export function isSplitUneven(shares: readonly number[], visitors: readonly number[]): boolean {
  const total = visitors.reduce((sum, count) => sum + count, 0);
  const expected = shares.map((share) => share * total);
  if (Math.min(...expected) < leastExpected) return false;
  const chiSquared = expected.reduce(
    (sum, count, index) => sum + ((visitors[index] ?? 0) - count) ** 2 / count,
    0,
  );
  return chiSquared > (criticalValues[shares.length] ?? Infinity);
}

const ALARM_RATE = 0.001;
/** Tunes the check to splits that are some five points off. Any value is valid. */
const TUNING_VISITORS = 100;

/**
 * Whether the visitors fell otherwise than the shares ask. A plain test would raise ten times its
 * stated false alarms when read daily, so this is the mixture that the lift uses, over a G-test.
 */
export function isSplitUneven(shares: readonly number[], visitors: readonly number[]): boolean {
  const total = visitors.reduce((sum, count) => sum + count, 0);
  const logRatio = visitors.reduce(
    (sum, count, index) =>
      count === 0 ? sum : sum + count * Math.log(count / (total * (shares[index] ?? 0))),
    0,
  );
  const time = total / TUNING_VISITORS;
  const logEvidence = (logRatio * time) / (time + 1) - ((shares.length - 1) / 2) * Math.log1p(time);
  return Math.exp(-logEvidence) < ALARM_RATE;
}

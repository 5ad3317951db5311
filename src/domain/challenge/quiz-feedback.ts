export type FeedbackBand = "exact" | "close" | "tooLow" | "tooHigh" | "farOff";

export const messagesPerBand = 3;

/** Compares cents without division, so that a guess on a boundary is inside it. */
export function feedbackBand(guess: number, actual: number): FeedbackBand {
  const isWithin = (percent: number): boolean => Math.abs(guess - actual) * 100 <= actual * percent;
  if (isWithin(3)) return "exact";
  if (isWithin(10)) return "close";
  if (isWithin(30)) return guess < actual ? "tooLow" : "tooHigh";
  return "farOff";
}

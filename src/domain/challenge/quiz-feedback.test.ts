import fc from "fast-check";
import { it } from "vitest";
import { feedbackBand } from "./quiz-feedback";

it.each([
  [97, "exact"],
  [103, "exact"],
  [96, "close"],
  [110, "close"],
  [89, "tooLow"],
  [70, "tooLow"],
  [111, "tooHigh"],
  [130, "tooHigh"],
  [69, "farOff"],
  [131, "farOff"],
  [0, "farOff"],
])("a guess of %i percent of any outcome is %s", (percent, band) => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e7 }),
      (euros) => feedbackBand(euros * percent, euros * 100) === band,
    ),
  );
});

it("never rates a guess better than a closer one", () => {
  const rank = { exact: 0, close: 1, tooLow: 2, tooHigh: 2, farOff: 3 };
  const cents = fc.integer({ min: 0, max: 1_500_000 });
  fc.assert(
    fc.property(fc.tuple(cents, cents), (guesses) => {
      const actual = 741_275;
      const [closer, further] = guesses.sort((a, b) => Math.abs(a - actual) - Math.abs(b - actual));
      return rank[feedbackBand(closer, actual)] <= rank[feedbackBand(further, actual)];
    }),
  );
});

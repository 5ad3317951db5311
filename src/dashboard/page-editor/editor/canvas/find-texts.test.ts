import { expect, test } from "vitest";
import { matchOf } from "./find-texts";

test("a rendered text is traced to its wording through placeholders and footnote marks", () => {
  expect(matchOf("Daarna {trial} per maand.", "Daarna €\u00a059 per maand.¹")).toBeGreaterThan(0);
  expect(matchOf("Daarna {trial} per maand.", "Daarna € 59 per jaar.")).toBe(-1);
  expect(matchOf("{product}", "Om het even wat")).toBe(-1);
  expect(matchOf("Ga naar huis", "Ga naar huis")).toBeGreaterThan(
    matchOf("Ga naar {product}", "Ga naar huis"),
  );
});

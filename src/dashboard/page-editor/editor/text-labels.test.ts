import { expect, test } from "vitest";
import { textLabels } from "./text-labels";

test("keys read as labels, and no two the same", () => {
  const keys = ["timeline.steps.1.title", "capture.points.0", "leadForm.errors.email_required"];
  const texts = [
    ...keys.map((key) => ({ key, standard: "Any" })),
    { key: "x.one", standard: "1 day later" },
    { key: "x.other", standard: "{days} days later than the law allows them" },
    { key: "x.few", standard: "Same" },
    { key: "x.many", standard: "Same" },
  ];
  expect(textLabels(texts, "en")).toEqual([
    "Step 2 · Title",
    "Point 1",
    "Error message · Email address",
    "Text “1 day later”",
    "Text “… days later than the law…”",
    "Text “Same” (1)",
    "Text “Same” (2)",
  ]);
});

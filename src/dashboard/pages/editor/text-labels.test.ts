import { expect, test } from "vitest";
import { textLabels } from "./text-labels";

test("keys read as labels, and no two the same", () => {
  const keys = [
    "timeline.steps.1.title",
    "capture.points.0",
    "leadForm.errors.email_required",
    "x.one",
    "x.other",
  ];
  expect(textLabels(keys, "en")).toEqual([
    "Step 2 · Title",
    "Point 1",
    "Error message · Email address",
    "Text 1",
    "Text 2",
  ]);
});

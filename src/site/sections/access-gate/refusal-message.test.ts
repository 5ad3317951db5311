import { expect, test } from "vitest";
import { accessCopy } from "./copy";
import { refusalMessage } from "./refusal-message";

test.each([
  [{ status: "wrong", attemptsLeft: 2 }, "You have 2 attempts remaining."],
  [{ status: "wrong", attemptsLeft: 1 }, "You have 1 attempt remaining."],
  [{ status: "locked", waitSeconds: 900 }, "try again later. The lock lifts in 15 minutes."],
  [{ status: "locked", waitSeconds: 61 }, "in 2 minutes."],
  [{ status: "locked", waitSeconds: 5 }, "in 1 minute."],
])("%j says %s", (verdict, words) => {
  expect(refusalMessage(verdict, accessCopy.translations.en.form).description).toContain(words);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { assignVariant } from "./assignment";
import type { Experiment } from "./experiment";
import { markedVariants, markOf, withMark } from "./run-marks";

const variants = ["a", "b"].map((name) => ({ name, share: 0.5 }));
const run = (name, fingerprint = "one") => ({ name, fingerprint, variants }) as Experiment;
const [kop, prijs, veld] = [run("kop"), run("prijs"), run("veld")];
const all = [kop, prijs, veld];

test("each run has a mark of its own, and only those that count name a variant", () => {
  const cookie = withMark(withMark(undefined, all, kop, "in"), all, prijs, "out");
  expect(all.map((one) => markOf(cookie, one))).toEqual(["in", "out", undefined]);
  expect(markedVariants(cookie, all, "id")).toEqual({ kop: assignVariant(kop, "id").name });
});

test("the marks of earlier runs, and anything else in the cookie, make way", () => {
  const next = run("kop", "two");
  fc.assert(
    fc.property(fc.string(), (stray) => {
      const cookie = `${stray}.${withMark(undefined, all, kop, "out")}`;
      expect(markOf(cookie, next)).toBeUndefined();
      expect(withMark(cookie, [next, prijs], next, "in")).toMatch(/^\w+-in$/);
    }),
  );
});

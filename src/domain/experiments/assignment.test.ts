import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { assignVariant, runKey } from "./assignment";
import type { Experiment } from "./experiment";

const count = 40_000;
const asUuid = (hex) => hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
const idsBy = (hexOf) => Array.from({ length: count }, (_, index) => asUuid(hexOf(index)));
const random = idsBy((index) => hash("sha256", `visitor ${index}`));
const consecutive = idsBy((index) => index.toString(16).padStart(32, "0"));

function experiment(shares, name = "kop", fingerprint = "one") {
  const variants = shares.map((share, index) => ({ name: "abcdef"[index], share }));
  return { name, fingerprint, variants } as Experiment;
}

/** How many standard deviations a count lies from its share. */
const deviation = (found, share) =>
  Math.abs(found - count * share) / Math.sqrt(count * share * (1 - share));

test.each([[[0.5, 0.5]], [[0.9, 0.1]], [[0.01, 0.33, 0.66]], [Array(6).fill(1 / 6)]])(
  "visitors are divided by the shares %j, whether their ids are random or not",
  (shares) => {
    const tested = experiment(shares);
    for (const ids of [random, consecutive]) {
      const assigned = ids.map((id) => assignVariant(tested, id));
      for (const variant of tested.variants) {
        const found = assigned.filter((one) => one === variant).length;
        expect(deviation(found, variant.share)).toBeLessThan(3.5);
      }
    }
  },
);

test("a visitor's variant says nothing about theirs in another test, or in the next run", () => {
  const first = experiment([0.5, 0.5]);
  const others = Array.from({ length: 10 }, (_, index) => [
    experiment([0.5, 0.5], `kop${index}`),
    experiment([0.5, 0.5], "kop", `one${index}`),
  ]).flat();
  for (const other of others) {
    const alike = random.filter(
      (id) => assignVariant(first, id).name === assignVariant(other, id).name,
    );
    expect(deviation(alike.length, 0.5)).toBeLessThan(3.5);
    expect(runKey(other)).not.toBe(runKey(first));
  }
});

test("an upgrade moves nobody in a running test", () => {
  const tested = experiment([0.25, 0.25, 0.5]);
  const names = random.slice(0, 24).map((id) => assignVariant(tested, id).name);
  expect([runKey(tested), names.join("")]).toMatchInlineSnapshot(`
    [
      "1hhgfa5",
      "cababbabbccbcbcccaacbaba",
    ]
  `);
});

import { expect, test } from "vitest";
import { benchSplitStatistics } from "../bench/split-statistics";

test("a smaller run of the simulation meets every target", async () => {
  const figures = [];
  for await (const figure of benchSplitStatistics(200)) figures.push(figure);
  expect(figures).toHaveLength(15);
  expect(figures.filter(({ isMet }) => !isMet)).toEqual([]);
  // The same readings fool a plain z-test, so the simulation is able to find a fault.
  expect(Number.parseFloat(figures[0].baseline.replace("z-test ", ""))).toBeGreaterThan(20);
});

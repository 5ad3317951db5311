import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { cleanUpFunnels } from "../support/funnel-process";
import { observeInterfaces } from "./observe-interfaces";

const released = parse(readFileSync("tests/fixtures/release/interfaces.yaml", "utf8"));

let observed: Awaited<ReturnType<typeof observeInterfaces>>;
beforeAll(async () => {
  observed = await observeInterfaces();
});
afterAll(cleanUpFunnels);

test.for(Object.keys(released))("what was released still holds: %s", (subject) => {
  for (const [name, facts] of Object.entries<string[]>(released[subject])) {
    expect.soft(observed[subject][name], name).toEqual(expect.arrayContaining(facts));
  }
});

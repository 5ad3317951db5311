import { expect, test } from "vitest";
import { readLines } from "../../../../../tests/support/spend-file";

test("a campaign that is named like a macro needs its id", async () => {
  const read = (id) =>
    readLines(`Day,Campaign,Campaign ID,Amount spent\n2026-11-03,{Test},${id},5`);
  expect(await read("")).toEqual({ cause: "campaign_macro", value: "{Test}" });
  expect(await read("11")).toMatchObject({ cents: 500 });
});

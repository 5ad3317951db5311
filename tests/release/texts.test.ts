import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { cleanUpFunnels } from "../support/funnel-process";
import { type Trace, traceTexts } from "./trace-texts";

const groups = parse(readFileSync("tests/fixtures/release/texts.yaml", "utf8"));
const released = groups.flatMap(({ shownOn, sentTo, keys }) =>
  Object.entries<string>(keys).flatMap(([file, names]) =>
    names.split(" ").map((name) => ({
      key: `${file}.${name}`,
      shownOn: shownOn?.split(" ") ?? [],
      sentTo: sentTo?.split(" ") ?? [],
    })),
  ),
);

let trace: Trace;
// The funnel refuses to start on a key or a placeholder that it does not know.
beforeAll(async () => {
  trace = await traceTexts(released.map(({ key }) => key));
}, 300_000);
afterAll(cleanUpFunnels);

test("a released key still changes every page that showed it", () => {
  const lost = released.flatMap(({ key, shownOn }) => {
    const pages = shownOn.filter((page) => !trace.get(key).shown.has(page));
    return pages.length > 0 ? `${key} on ${pages.join(" ")}` : [];
  });
  expect(lost).toEqual([]);
});

// Pages were also sent texts that their scripts never used, so one of them is enough.
test("a released key that only a script shows still reaches the browser", () => {
  const lost = released.filter(
    ({ key, sentTo }) => sentTo.length > 0 && !sentTo.some((page) => trace.get(key).sent.has(page)),
  );
  expect(lost.map(({ key }) => key)).toEqual([]);
});

import { expect, test } from "vitest";
import { readSelection } from "./filter";

const select = (query) => readSelection(new URLSearchParams(query), "2026-07-10", "30d");

test.each([
  ["from=2026-07-01&to=", "2026-07-01", "2026-07-10"],
  ["period=90d&from=2026-07-10", "2026-07-10", "2026-07-10"],
  ["from=&to=2026-06-30", "2026-06-01", "2026-06-30"],
])("completes the period %s", (query, from, to) => {
  expect(select(query)).toEqual({ filter: { from, to }, period: "custom", isRefused: false });
});

test.each(["from=2026-07-11", "from=2026-07-02&to=2026-07-01", "to=soon", "from=2020-01-01"])(
  "refuses the period %s",
  (query) => expect(select(query)).toMatchObject({ period: "30d", isRefused: true }),
);

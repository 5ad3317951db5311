import { expect, test } from "vitest";
import { entryStatus } from "./entry-status";

const finisher = { shareCode: "a".repeat(24) };
const standing = { friends: 0, entries: 1, ended: false, held: false, full: false };

test.each([
  [null, undefined, { name: "notEntered" }],
  [{}, undefined, { name: "elsewhere" }],
  [finisher, undefined, { name: "unconfirmed" }],
  [finisher, "failed", { name: "unconfirmed" }],
  [finisher, "unknown", { name: "unknown" }],
  [finisher, "waiting", { name: "waiting" }],
  [finisher, { ...standing, ended: true }, { name: "notEntered" }],
  [finisher, { ...standing, held: true, full: true }, { name: "held" }],
  [finisher, standing, { name: "entered", friends: 0, link: "earns" }],
  [finisher, { ...standing, full: true }, { name: "entered", friends: 0, link: "full" }],
  [finisher, { ...standing, friends: 2 }, { name: "entered", friends: 2, link: "allTickets" }],
])("%j with the reply %j is told %j", (who, reply, status) => {
  expect(entryStatus(who, reply)).toEqual(status);
});

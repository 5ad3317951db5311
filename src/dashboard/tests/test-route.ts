import type { DashboardRequest } from "~/dashboard/shell/request";
import { readTest, type WrittenTest } from "~/dashboard/shell/written-test";
import { fill } from "~/domain/text/copy";
import { testsCopy } from "./copy";

export type TestRequest = DashboardRequest<keyof typeof testsCopy.nl.notices>;

type Reason = "locked" | "statusLocked" | "isOver" | "isDraft";

/** What a route needs of its test, as the reason to refuse it with where that does not hold. */
type Guard = (test: WrittenTest) => Reason | undefined;

export const mayEdit: Guard = ({ isInFile, state }) => {
  if (state === "ended") return "isOver";
  return isInFile ? "locked" : undefined;
};

export const mayStop: Guard = ({ state, document }) => {
  if (state === "draft") return "isDraft";
  if (state === "ended") return "isOver";
  return document.locked.status === undefined ? undefined : "statusLocked";
};

/** A handler for the test that the form or the address names. */
export function forTest(
  handle: (request: TestRequest, test: WrittenTest) => Promise<Response>,
  guard?: Guard,
): (request: TestRequest) => Promise<Response> {
  return async (request) => {
    const copy = testsCopy[request.language];
    const name = request.fields.test ?? request.query("test") ?? "";
    const test = await readTest(request, name);
    if (!test) return request.refuseWith(fill(copy.unknown, { test: name }), 404);
    const reason = guard?.(test);
    return reason
      ? request.refuseWith(fill(copy[reason], { test: name }), 409)
      : handle(request, test);
  };
}

import type { DashboardRequest } from "~/dashboard/shell/request";
import { testsCopy } from "~/dashboard/tests/copy";
import { fill } from "~/domain/text/copy";
import type { PublishResult } from "~/server/modules/content";
import { finishCopy } from "./copy";

/** Why the content store did not publish, in the operator's words. */
export function whyRefused({ language }: DashboardRequest, result: PublishResult): string {
  const { publish, blocked } = finishCopy[language];
  if (result.status !== "refused") return publish.outdated;
  const problems = new Set(result.mistakes.map(({ problem }) => problem[language]));
  return fill(testsCopy[language].refused, { reason: [...problems].join(" ") || blocked });
}

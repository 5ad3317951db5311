import { assignVariant, runKey } from "./assignment";
import type { Experiment } from "./experiment";

// The `split_tests` cookie says which runs a browser has met, as in `1x9k2f-in.q81zs0-out`. It holds
// no id and no variant. With it, any instance can keep a visitor's page the same without a lookup.

/** `in` has been counted in the run. `out` first saw its control uncounted, and keeps that. */
export type RunMark = "in" | "out";

export function markOf(cookie: string | undefined, experiment: Experiment): RunMark | undefined {
  if (!cookie) return undefined;
  const marks = cookie.split(".");
  const key = runKey(experiment);
  if (marks.includes(`${key}-out`)) return "out";
  return marks.includes(`${key}-in`) ? "in" : undefined;
}

/** The cookie with one more mark. Those of runs that the site no longer has are dropped. */
export function withMark(
  cookie: string | undefined,
  experiments: readonly Experiment[],
  marked: Experiment,
  mark: RunMark,
): string {
  const added = `${runKey(marked)}-${mark}`;
  if (!cookie) return added;
  const kept = experiments.flatMap((experiment) => {
    const own = experiment !== marked && markOf(cookie, experiment);
    return own ? `${runKey(experiment)}-${own}` : [];
  });
  return [...kept, added].join(".");
}

/** The variants that a browser has been counted in, by the name of their test. */
export function markedVariants(
  cookie: string | undefined,
  experiments: readonly Experiment[],
  visitorId: string,
): Record<string, string> {
  const entered = experiments.filter((experiment) => markOf(cookie, experiment) === "in");
  return Object.fromEntries(entered.map((one) => [one.name, assignVariant(one, visitorId).name]));
}

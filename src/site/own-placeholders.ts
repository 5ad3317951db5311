import { claimIds } from "~/domain/catalogue/claims";
import { planIds } from "~/domain/catalogue/plans";
import { type CopyValues, placeholdersIn } from "~/domain/text/copy";
import { partsOf, planPlaceholders, sitePlaceholders } from "~/domain/text/plan-placeholders";
import type { CopySet } from "./define-copy";

const builtIn = new Set<string>([
  ...sitePlaceholders,
  ...claimIds,
  ...[...planPlaceholders(planIds)].flatMap(([id, start]) =>
    partsOf(id).map((part) => start + part),
  ),
]);

/**
 * The values that a set of texts may use. Its own placeholders keep their meaning, also those that
 * the browser fills in later: a plan called `total` must not price "{n} of {total}".
 */
export function valuesFor(set: CopySet<unknown>, values: CopyValues): CopyValues {
  if (Object.keys(values).length === builtIn.size) return values;
  const own = placeholdersIn(JSON.stringify(set.translations)).filter((name) => !builtIn.has(name));
  return Object.fromEntries(Object.entries(values).filter(([name]) => !own.includes(name)));
}

import { createMemo } from "~/domain/content/memo";
import { type ExperimentEntry, variantNames } from "~/domain/experiments/entry";
import { fingerprintOf } from "~/domain/experiments/fingerprint";
import { layOver } from "~/domain/experiments/variant-entry";
import type { PageEntry } from "~/domain/site/page-entry";
import type { Lineage } from "~/site/entries/apply-entries";

interface VariantPlan {
  fingerprint: string;
  /** Each has the entry that takes the place of the page's own. */
  variants: { name: string; share: number; entry: PageEntry }[];
}

function plan(experiment: ExperimentEntry, { builtIn, inherited, own = {} }: Lineage): VariantPlan {
  const written = variantNames(experiment).map((name) => {
    const variant = experiment.variants[name] ?? {};
    return { name, weight: variant.weight ?? 1, entry: layOver(own, variant) };
  });
  const total = written.reduce((sum, { weight }) => sum + weight, 0);
  const variants = written.map(({ weight, ...variant }) => ({ ...variant, share: weight / total }));
  // Addresses stay out of it, so that a rename keeps the run. So does our own wording, for an upgrade.
  const shown = variants.map(({ name, share, entry }) => {
    const { from, formerly, ...effective } = [...inherited, entry].reduce(layOver, {});
    return { name, share: share.toFixed(9), effective };
  });
  return { variants, fingerprint: fingerprintOf({ builtIn, goal: experiment.goal, shown }) };
}

const plans = createMemo<VariantPlan>();

/** Its entries are the same objects while neither the test nor its page changes. */
export function planVariants(experiment: ExperimentEntry, lineage: Lineage): VariantPlan {
  const inputs = [lineage.builtIn, lineage.own, ...lineage.inherited];
  return plans(experiment, inputs, () => plan(experiment, lineage));
}

import type { Experiment, Variant } from "./experiment";

type RunIdentity = Pick<Experiment, "name" | "fingerprint">;

/**
 * FNV-1a, finished as MurmurHash3 is so that every bit of the text moves every bit of the result.
 * Changing it would move the visitors of every running test to other variants.
 */
function hashOf(text: string, seed: number = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

interface Seed {
  value: number;
  key: string;
}

const seeds = new WeakMap<RunIdentity, Seed>();

function seedOf(run: RunIdentity): Seed {
  const known = seeds.get(run);
  if (known) return known;
  const value = hashOf(`${run.name} ${run.fingerprint}`);
  const seed = { value, key: value.toString(36) };
  seeds.set(run, seed);
  return seed;
}

/** A short name for an experiment's present run, the same on every instance. */
export function runKey(run: RunIdentity): string {
  return seedOf(run).key;
}

export function controlOf({ name, variants: [control] }: Experiment): Variant {
  if (!control) throw new Error(`The experiment ${name} has no variants.`);
  return control;
}

/** A visitor's variant follows from their id and the run alone, so nothing has to be looked up. */
export function assignVariant(experiment: Experiment, visitorId: string): Variant {
  let position = hashOf(visitorId, seedOf(experiment).value) / 2 ** 32;
  for (const variant of experiment.variants) {
    position -= variant.share;
    if (position < 0) return variant;
  }
  // Rounded shares can add up to a hair under 1.
  return controlOf(experiment);
}

import {
  type ExperimentEntry,
  experimentLimits,
  isExperimentName,
  variantNames,
} from "~/domain/experiments/entry";
import type { Problem, Refuse } from "~/site/entries/refuse";

const { name: longest, fewestVariants: fewest, mostVariants: most } = experimentLimits;

function problemWithName(name: string): Problem {
  const shown = JSON.stringify(name.slice(0, longest + 1));
  return {
    nl: `De naam ${shown} kan niet. Kies een andere, van hoogstens ${longest} letters, cijfers en streepjes, zoals kop-2.`,
    en: `The name ${shown} cannot be used. Choose another, of at most ${longest} letters, digits and hyphens, such as headline-2.`,
  };
}

/** Refuses what is wrong with a test on any site: its names, and its number of variants. */
export function checkExperiment(name: string, entry: ExperimentEntry, refuse: Refuse): void {
  if (!isExperimentName(name)) refuse([], problemWithName(name));
  const names = variantNames(entry);
  for (const variant of names) {
    if (!isExperimentName(variant)) refuse(["variants", variant], problemWithName(variant));
  }
  if (names.length >= fewest && names.length <= most) return;
  refuse(["variants"], {
    nl: `Een test heeft ${fewest} tot ${most} varianten, en deze heeft er ${names.length}. De eerste is de controle.`,
    en: `A test has ${fewest} to ${most} variants, and this one has ${names.length}. The first is the control.`,
  });
}

export function missingPage(name: string, path: string): Problem {
  return {
    nl: `De test "${name}" heeft een pagina op ${path} nodig. Kies een bestaande pagina, of beëindig de test als deze weg moet.`,
    en: `The test "${name}" needs a page at ${path}. Choose a page that exists, or end the test if this one has to go.`,
  };
}

export function sharedPage(name: string, rival: string, path: string): Problem {
  const [one, other] = [name, rival].sort();
  return {
    nl: `De tests ${one} en ${other} kunnen niet tegelijk op ${path} lopen. Pauzeer of beëindig er eerst een.`,
    en: `The tests ${one} and ${other} cannot both run on ${path}. Pause or end one of them first.`,
  };
}

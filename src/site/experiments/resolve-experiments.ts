import type { ExperimentEntry } from "~/domain/experiments/entry";
import type { Experiment } from "~/domain/experiments/experiment";
import { type SettingsMistake, SiteMistakes } from "~/domain/settings/mistakes";
import type { Page, PageData } from "~/domain/site/page";
import type { WrittenPages } from "~/site/entries/apply-entries";
import type { Refuse } from "~/site/entries/refuse";
import { checkExperiment, missingPage, sharedPage } from "./check-experiment";
import { planVariants } from "./plan-variants";

interface SitePages extends WrittenPages {
  resolve(data: PageData): Page;
  isOn(path: string): boolean;
}

function resolveExperiment(
  name: string,
  entry: ExperimentEntry,
  pages: SitePages,
  refuse: Refuse,
): Experiment | undefined {
  const path = pages.moved.get(entry.page) ?? entry.page;
  const lineage = pages.lineageOf(path);
  if (!lineage) {
    refuse(["page"], missingPage(name, path));
    return undefined;
  }
  let fits = true;
  const { fingerprint, variants: planned } = planVariants(entry, lineage);
  const made = planned.map(({ entry: own, ...variant }) => {
    const data = lineage.pageWith(own, (key, problem) => {
      fits = false;
      refuse(["variants", variant.name, ...key], problem);
    });
    return { ...variant, data };
  });
  if (!fits) return undefined;
  const variants = made.map(({ data, ...variant }) => ({
    ...variant,
    page: { ...pages.resolve(data), variant: { experiment: name, name: variant.name } },
  }));
  const isPageOff = !pages.isOn(path);
  const status = isPageOff && entry.status === "running" ? "paused" : entry.status;
  return { name, path, goal: entry.goal, status, isPageOff, fingerprint, variants };
}

/** The tests by name. Throws `SiteMistakes`. */
export function resolveExperiments(
  entries: Readonly<Record<string, ExperimentEntry>>,
  pages: SitePages,
): Experiment[] {
  const mistakes: SettingsMistake[] = [];
  const refuseIn =
    (name: string): Refuse =>
    (key, problem) =>
      mistakes.push({ key: ["experiments", name, ...key.map(String)], problem });

  const experiments = Object.entries(entries)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([name, entry]) => {
      const earlier = mistakes.length;
      checkExperiment(name, entry, refuseIn(name));
      if (mistakes.length > earlier) return [];
      // A test that has ended must not keep a page or a plan from being removed.
      const refuse = entry.status === "ended" ? (): void => {} : refuseIn(name);
      return resolveExperiment(name, entry, pages, refuse) ?? [];
    });

  // Both of a pair are refused, as either may be the one that the file holds.
  const started = experiments.filter(({ name }) => entries[name]?.status === "running");
  for (const { name, path } of started) {
    const rival = started.find((other) => other.path === path && other.name !== name);
    if (rival) refuseIn(name)(["page"], sharedPage(name, rival.name, path));
  }
  if (mistakes.length > 0) throw new SiteMistakes(mistakes);
  return experiments;
}

import type { DashboardLanguage } from "~/dashboard/shell/language";
import { mailCopy } from "~/dashboard/shell/mail/copy";
import { describeLink } from "~/dashboard/shell/mail/links";
import { describeWait } from "~/dashboard/shell/mail/waits";
import { stepTitle, type WrittenStep, writtenSeries } from "~/dashboard/shell/mail/written-series";
import type { Key, WrittenTree } from "~/domain/content/documents";
import { isLocked } from "~/domain/content/layers";
import { mailParts } from "~/domain/mail/check-content";
import type { SeriesName } from "~/domain/mail/mail";
import type { Settings } from "~/domain/settings/schema";
import { languages } from "~/domain/text/language";
import type { ChangeGroup, ChangeRow } from "./change-groups";
import { changesCopy } from "./copy";

interface Versions {
  before: WrittenTree | undefined;
  after: WrittenTree | undefined;
  locked: WrittenTree;
}

type Fact = [key: Key, label: string, text: string | undefined];

/** What differs between two versions of a series, with the built-in values where none is written. */
export function mailChanges(
  name: SeriesName,
  { locked, ...versions }: Versions,
  settings: Settings,
  language: DashboardLanguage,
): ChangeGroup[] {
  const [copy, { yes, no }] = [mailCopy[language], changesCopy[language]];
  const before = writtenSeries(name, versions.before);
  const after = writtenSeries(name, versions.after);

  function factsOf(step: WrittenStep | undefined): Fact[] {
    const wait =
      step?.afterHours === undefined ? undefined : describeWait(step.afterHours, language);
    const texts = languages.flatMap((code) =>
      mailParts.map((part): Fact => {
        const label = `${copy.languages[code]} › ${copy.parts[part]}`;
        return [["texts", code, part], label, step?.texts[code]?.[part] || undefined];
      }),
    );
    return [
      [["enabled"], copy.step.enabled, step && (step.isEnabled ? yes : no)],
      [["afterHours"], copy.step.wait, wait],
      [
        ["link"],
        copy.link.label,
        step && describeLink({ ...step, series: name }, settings, language),
      ],
      ...texts,
    ];
  }

  function rowsOf(place: Key, old: Fact[], next: Fact[]): ChangeRow[] {
    return next.flatMap(([key, label, text], at): ChangeRow | [] => {
      const was = old[at]?.[2];
      if (was === text) return [];
      const [before, after] = [was, text].map((each) => (each ? { text: each } : undefined));
      return { label, before, after, isLocked: isLocked(locked, [...place, ...key]) };
    });
  }

  const [wasOn = [], isOn = []] = [before, after].map(({ isEnabled }): Fact[] => [
    [["enabled"], copy.step.seriesEnabled, isEnabled ? yes : no],
  ]);
  const gone = before.steps.filter((old) => !after.steps.some((step) => step.name === old.name));
  const steps = [...after.steps, ...gone].map((step): ChangeGroup => {
    const old = before.steps.find((each) => each.name === step.name);
    const next = gone.includes(step) ? undefined : step;
    return {
      heading: stepTitle(step, language),
      status: next ? (old ? undefined : "added") : "removed",
      rows: rowsOf(["steps", step.name], factsOf(old), factsOf(next)),
    };
  });
  const whole = { heading: copy.series[name].name, rows: rowsOf([], wasOn, isOn) };
  return [whole, ...steps].filter(({ rows }) => rows.length > 0);
}

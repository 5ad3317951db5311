import { SlidersHorizontal, X } from "lucide-react";
import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";
import type { FilterState } from "~/dashboard/shell/filter-state";
import {
  type Dimension,
  dimensions,
  type Filter,
  type PeriodName,
  presets,
} from "~/domain/reports/filter";
import { languages } from "~/domain/text/language";
import { Field } from "~/ui/field";
import { Note } from "./note";
import { HiddenFields } from "./post-form";
import { asOptions, Select } from "./select";

export function useSourceName(): (source: string) => string {
  const names: Record<string, string> = useDashboard().copy.sources;
  return (source) => (Object.hasOwn(names, source) && names[source]) || source;
}

/** These have long names, and get a phone's full width. */
const wideFields: Dimension[] = ["campaign", "ad"];
const fieldOrder = [...new Set([...wideFields, ...dimensions])];

function FilterForm({ selection: { filter, period }, choices }: FilterState): ReactNode {
  const { copy, query, path } = useDashboard();
  const known: Record<Dimension, [string, string][]> = {
    source: Object.entries(copy.sources),
    campaign: asOptions(choices.campaign),
    ad: asOptions(choices.ad),
    page: asOptions(choices.page),
    language: languages.map((code) => [code, copy.languages[code]]),
  };
  const chosen: Partial<Filter> = choices.chosen;
  const kept = Object.fromEntries(
    ["period", "metric", "q", "status"].map((key) => [key, query.get(key)]),
  );
  return (
    <form action={path} className="card mt-2 grid grid-cols-2 items-end gap-3 p-4 md:grid-cols-4">
      <HiddenFields values={kept} />
      {fieldOrder.map((key) => {
        const value = filter[key] ?? "";
        const isListed = value === "" || known[key].some(([option]) => option === value);
        // A row of a report links to its key, which then stands in for the name.
        const name = chosen[key] ?? value;
        const options = [
          ["", copy.filter.any],
          ...(isListed ? [] : [[value, name] as const]),
          ...known[key].filter(([option]) => isListed || option !== name),
        ] as const;
        return (
          <div key={key} className={wideFields.includes(key) ? "max-md:col-span-2" : undefined}>
            <Select
              name={key}
              label={copy.dimensions[key]}
              defaultValue={value}
              options={options}
            />
          </div>
        );
      })}
      <div className="max-md:col-start-1">
        <Field
          type="date"
          name="from"
          label={copy.filter.from}
          defaultValue={period === "custom" ? filter.from : ""}
        />
      </div>
      <Field
        type="date"
        name="to"
        label={copy.filter.to}
        defaultValue={period === "custom" ? filter.to : ""}
      />
      <button type="submit" className="button button-primary max-md:col-span-2">
        {copy.filter.apply}
      </button>
    </form>
  );
}

/** Everything here is a link or a GET form, so the address always holds what is shown. */
export function FilterBar({ hasAll, ...filtered }: FilterState & { hasAll?: boolean }): ReactNode {
  const { copy, format, linkWith } = useDashboard();
  const sourceName = useSourceName();
  const { filter, period, isRefused } = filtered.selection;
  const periods = [...(hasAll ? ["all"] : []), ...Object.keys(presets)] as Exclude<
    PeriodName,
    "custom"
  >[];
  const chosen: Partial<Filter> = filtered.choices.chosen;
  const chips = dimensions.flatMap((key) => {
    const value = chosen[key] ?? filter[key];
    if (!value) return [];
    const label = `${copy.dimensions[key]}: ${key === "source" ? sourceName(value) : value}`;
    return { label, href: linkWith({ [key]: null }) };
  });
  if (period === "custom") {
    chips.unshift({
      label: format.days(filter.from, filter.to),
      href: linkWith({ from: null, to: null }),
    });
  }
  return (
    <>
      <div className="relative flex flex-wrap gap-1.5">
        <nav aria-label={copy.filter.period} className="contents">
          {periods.map((name) => (
            <a
              key={name}
              href={linkWith({ period: name === "all" ? null : name, from: null, to: null })}
              aria-current={name === period ? "true" : undefined}
              className="pill"
            >
              {copy.periods[name]}
            </a>
          ))}
        </nav>
        <details className="fold open:w-full">
          <summary className="pill font-semibold lg:absolute lg:top-0 lg:right-0">
            <SlidersHorizontal className="size-4" />
            {copy.filter.open}
          </summary>
          <FilterForm {...filtered} />
        </details>
        {chips.length > 0 && (
          <div className="mt-1.5 flex w-full flex-wrap gap-1.5">
            {chips.map(({ label, href }) => (
              <a key={label} href={href} className="pill max-w-full border-accent bg-warning-wash">
                <span className="sr-only">{copy.filter.remove} </span>
                <span className="truncate">{label}</span>
                <X className="size-4 shrink-0" />
              </a>
            ))}
          </div>
        )}
      </div>
      {isRefused && (
        <Note tone="bad" role="alert">
          {copy.filter.refused}
        </Note>
      )}
      {filtered.isCounting && <Note tone="plain">{copy.filter.counting}</Note>}
    </>
  );
}

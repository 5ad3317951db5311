import * as v from "valibot";
import {
  type ExperimentEntry,
  experimentLimits,
  type VariantKey,
} from "~/domain/experiments/entry";
import { goals, statuses } from "~/domain/experiments/experiment";
import { changeableEntries } from "./pages";
import { between, oneOf, text, written } from "./values";

const variantKeys = Object.keys(changeableEntries) as VariantKey[];

const variantKey = written(
  {
    expected: `one of ${variantKeys.join(", ")}`,
    nl: `Kies uit ${variantKeys.join(", ")}.`,
    en: `Choose from ${variantKeys.join(", ")}.`,
  },
  (value) => variantKeys.find((key) => key === value) ?? null,
);

const variantSchema = v.strictObject({
  weight: v.optional(between(experimentLimits.leastWeight, experimentLimits.mostWeight)),
  ...changeableEntries,
  without: v.optional(v.array(variantKey, "a list of the page's keys")),
});

export const experimentEntrySchema: v.GenericSchema<unknown, ExperimentEntry> = v.strictObject({
  page: text,
  goal: v.optional(oneOf(goals), "lead"),
  status: v.optional(oneOf(statuses), "running"),
  order: v.optional(v.array(text, "a list of the variants' names")),
  variants: v.optional(v.record(v.string(), variantSchema, "names with their variants"), {}),
});

/** The entries by name. Whether they fit their pages shows when the site is resolved. */
export const experimentsSchema = v.record(
  v.string(),
  experimentEntrySchema,
  "names with their tests",
);

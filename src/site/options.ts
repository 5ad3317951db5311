// The options that the editor offers. Each reads its value from text, as the settings file gives it.
import * as v from "valibot";
import { picture } from "~/domain/pictures/picture-value";
import { link } from "~/domain/settings/link";
import { planIdSchema } from "~/domain/settings/plans";
import { count, oneOf, toggle, type ValueSchema, type Written } from "~/domain/settings/values";
import type { Label, OptionField } from "~/domain/site/outline";

type Optional<Value, Standard extends Written | undefined = undefined> = v.OptionalSchema<
  ValueSchema<Value>,
  Standard
>;

const fields = new WeakMap<object, OptionField | undefined>();

function offered<Schema extends object>(field: OptionField | undefined, schema: Schema): Schema {
  fields.set(schema, field);
  return schema;
}

/** How the editor shows an option. One that has no field is set in the settings file only. */
export function fieldOf(schema: object): OptionField | undefined {
  return fields.get(schema);
}

export function onOff(label: Label): Optional<boolean, false> {
  return offered({ type: "toggle", label }, v.optional(toggle, false));
}

export function number(label: Label, max: number): ValueSchema<number> {
  return offered({ type: "number", label, min: 1, max }, count(1, max));
}

export function choice<Value extends string>(
  label: Label,
  labels: Record<Value, Label>,
): ValueSchema<Value> {
  const values = Object.keys(labels) as Value[];
  const choices = values.map((value) => ({ value, label: labels[value] }));
  return offered({ type: "choice", label, choices }, oneOf(values));
}

/** The same option, which may now be left out. */
export function optional<Value>(schema: ValueSchema<Value>): Optional<Value> {
  return offered(fields.get(schema), v.optional(schema));
}

/** The same option, with the value that it has when it is left out. */
export function withStandard<Value extends Written>(
  schema: ValueSchema<Value>,
  standard: Value,
): Optional<Value, Value> {
  return offered(fields.get(schema), v.optional(schema, standard));
}

export function pictureOption(label: Label): Optional<string> {
  return offered({ type: "picture", label }, v.optional(picture));
}

export function linkOption(label: Label): Optional<string> {
  return offered({ type: "link", label }, v.optional(link));
}

/** The plans that have a campaign page, and so wording of their own. */
export const campaignPlan = choice(
  { nl: "Aanbod", en: "Offer" },
  {
    lifetime: { nl: "Levenslang", en: "Lifetime" },
    holiday: { nl: "Vakantiegeld", en: "Holiday pay" },
  },
);

/** A darker background, to set a section off from its neighbours. */
export const shaded = onOff({ nl: "Getinte achtergrond", en: "Shaded background" });

/** The plans that a price section shows, as a list or with commas. Left out: the market's price list. */
export const chosenPlans = offered(
  {
    type: "plans",
    label: {
      nl: "Plannen, in de volgorde waarin je ze aanzet",
      en: "Plans, in the order in which you switch them on",
    },
  },
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((ids) => (typeof ids === "string" ? ids.split(/[\s,]+/).filter(Boolean) : ids)),
      v.array(planIdSchema),
      v.transform((ids) => (ids.length > 0 ? [...new Set(ids)] : undefined)),
    ),
  ),
);

import * as v from "valibot";
import {
  type BuiltInPlanId,
  type Interval,
  intervals,
  isBuiltInPlan,
  isPlanId,
  maxPlanIdLength,
  mistypedPlan,
  type PlanId,
} from "~/domain/catalogue/plans";
import { type Expectation, expecting } from "./mistakes";
import {
  address,
  cents,
  group,
  moment,
  oneOf,
  text,
  toggle,
  type ValueSchema,
  written,
} from "./values";

/** Prices are in cents. */
export interface PlanSettings {
  enabled: boolean;
  /** It stands among the prices of a page that does not choose its plans. */
  listed: boolean;
  /** Without it, each page names the plan in its own language. */
  name?: string;
  /** How often the price is paid. For a trial, once the free days are over. */
  interval: Interval;
  price: number;
  was?: number;
  wasSource?: string;
  next?: number;
  endsAt?: number;
  checkout?: string;
  paypal?: string;
  nextCheckout?: string;
  nextPaypal?: string;
  /** The prices above that the operator left at our example. */
  examples: ExamplePrice[];
}

export type ExamplePrice = "price" | "was" | "next";
export type ExampleEuros = { price: number } & Partial<Record<ExamplePrice, number>>;
export type Plans = Record<BuiltInPlanId, PlanSettings> & Record<PlanId, PlanSettings>;

const maxOwnPlans = 20;
const maxPlanNameLength = 40;

const wellFormedId: Expectation = {
  expected: `a plan's id of up to ${maxPlanIdLength} lower-case letters, digits and hyphens, such as yearly or half-year`,
  nl: `Gebruik hooguit ${maxPlanIdLength} kleine letters, cijfers en streepjes, zoals jaar of half-jaar.`,
};

/** For a setting that names a plan. Whether a market has that plan is for the site to say. */
export const planIdSchema: ValueSchema<PlanId> = written(wellFormedId, (id) =>
  isPlanId(id) ? id : null,
);

const planName = written(
  {
    expected: `a name of at most ${maxPlanNameLength} characters`,
    nl: `Vul een naam van hooguit ${maxPlanNameLength} tekens in.`,
  },
  (name) => (name && name.length <= maxPlanNameLength ? name : null),
);

const commonKeys = {
  enabled: v.optional(toggle, true),
  name: v.optional(planName),
  was: v.optional(cents),
  wasSource: v.optional(text),
  next: v.optional(cents),
  endsAt: v.optional(moment),
  checkout: v.optional(address),
  paypal: v.optional(address),
  nextCheckout: v.optional(address),
  nextPaypal: v.optional(address),
};

/** Our copy says how often each built-in plan is paid, so its interval is fixed. */
function builtIn(
  interval: Interval,
  example: ExampleEuros,
  { listed } = { listed: false },
): v.GenericSchema<unknown, PlanSettings> {
  return v.pipe(
    v.strictObject({
      price: v.optional(cents),
      interval: v.optional(oneOf([interval]), interval),
      ...commonKeys,
    }),
    v.transform((plan) => ({
      ...plan,
      listed,
      price: plan.price ?? example.price * 100,
      was: plan.was ?? (example.was && example.was * 100),
      next: plan.next ?? (example.next && example.next * 100),
      examples: (["price", "was", "next"] as const).filter((key) => example[key] && !plan[key]),
    })),
  );
}

const ownPlan: v.GenericSchema<unknown, PlanSettings> = v.pipe(
  v.strictObject({
    price: cents,
    interval: oneOf(intervals),
    listed: v.optional(toggle, true),
    ...commonKeys,
  }),
  v.transform((plan) => ({ ...plan, examples: [] })),
);

function problemWithId(id: string, position: number): Expectation | undefined {
  const meant = mistypedPlan(id);
  if (meant) {
    return {
      expected: `"${meant}", or an id that cannot be mistaken for it`,
      nl: `Bedoel je ${meant}? Kies anders een id dat daar minder op lijkt.`,
      en: `Did you mean ${meant}? If not, choose an id that looks less like it.`,
    };
  }
  if (!isPlanId(id)) return wellFormedId;
  if (position < maxOwnPlans) return undefined;
  return {
    expected: `at most ${maxOwnPlans} plans of your own in a market`,
    nl: `Een markt heeft hooguit ${maxOwnPlans} eigen plannen.`,
    en: `A market has at most ${maxOwnPlans} plans of your own.`,
  };
}

const ownIds = v.rawCheck<unknown>(({ dataset: { value: input }, addIssue }) => {
  if (typeof input !== "object" || input === null) return;
  const ids = Object.keys(input).filter((id) => !isBuiltInPlan(id));
  for (const [position, key] of ids.entries()) {
    const problem = problemWithId(key, position);
    if (!problem) continue;
    const path = { type: "unknown", origin: "key", input, key, value: key } as const;
    addIssue({ input: key, message: expecting(problem), path: [path] });
  }
});

/** One market's plans: the built-in ones at these example prices, and any of the operator's own. */
export function plansSchema(
  monthly: ExampleEuros,
  lifetime: number,
): v.GenericSchema<unknown, Plans> {
  const builtInPlans = {
    trial: group(builtIn("month", { price: 59 })),
    "trial-30": group(builtIn("month", { price: 59 })),
    monthly: group(builtIn("month", monthly, { listed: true })),
    lifetime: group(builtIn("once", { price: lifetime }, { listed: true })),
    holiday: group(builtIn("once", { price: 399, was: 599 })),
  };
  return v.pipe(v.unknown(), ownIds, v.objectWithRest(builtInPlans, ownPlan));
}

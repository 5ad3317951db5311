import * as v from "valibot";
import { figure, gain, group, text, type ValueSchema } from "./values";

/** A figure that the pages state. A live funnel shows it only when it has a source. */
export interface ClaimSettings {
  value: number;
  /** The operator has written no value, so it is still ours. */
  isExample: boolean;
  /** Who it is about. Without a name, a person appears by role. */
  name?: string;
  source?: string;
}

function claim(
  example: number,
  kind: ValueSchema<number> = figure,
): v.GenericSchema<unknown, ClaimSettings> {
  return v.pipe(
    v.strictObject({ value: v.optional(kind), name: v.optional(text), source: v.optional(text) }),
    v.transform(({ value, ...given }) => ({
      ...given,
      value: value ?? example,
      isExample: value === undefined,
    })),
  );
}

export const claimsSchema = v.strictObject({
  members: group(claim(90_000)),
  investedMillions: group(claim(300)),
  tradesMillions: group(claim(5)),
  return2024: group(claim(84)),
  // The quiz divides by it.
  market2024: group(claim(25, gain)),
  yearlyReturn: group(claim(35)),
  bestYearlyReturn: group(claim(21)),
  startingCapital: group(claim(1000)),
  performer1: group(claim(71)),
  performer2: group(claim(149)),
  performer3: group(claim(142.3)),
  case1: group(claim(66)),
  case2: group(claim(45)),
  case3: group(claim(69)),
  // A claim without a figure: the badge on the monthly plan.
  mostPopular: group(v.strictObject({ source: v.optional(text) })),
});

export type ClaimId = Exclude<keyof v.InferOutput<typeof claimsSchema>, "mostPopular">;

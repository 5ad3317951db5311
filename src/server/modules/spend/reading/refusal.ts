import type { SpendCause, SpendProblem } from "~/domain/reports/spend";

export interface Cell {
  row: number;
  value: string;
}

const longestQuote = 200;

/** Ends the reading of a file at its first fault. */
export class Refusal extends Error {
  readonly problem: SpendProblem;

  constructor(cause: SpendCause, { row, value }: Partial<Cell> = {}) {
    super(cause);
    this.problem = {
      cause,
      ...(row ? { row } : {}),
      ...(value ? { value: value.slice(0, longestQuote) } : {}),
    };
  }
}

/** Any other error is a fault of ours, and is thrown on. */
export function problemOf(error: unknown): SpendProblem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}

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

export function orProblem<Result>(read: () => Result): Result | SpendProblem {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

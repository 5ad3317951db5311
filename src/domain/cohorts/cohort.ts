export interface DayAmount {
  day: string;
  cents: number;
}

/** The people whom an ad brought in a period. Amounts are euro cents without VAT. */
export interface Cohort {
  /** Who made a first payment. Someone who bought twice is here twice. */
  buyers: string[];
  trials: number;
  runningTrials: number;
  /** Everything since, with refunds and disputes as negative amounts on their own day. */
  payments: DayAmount[];
  /** What those who still subscribe pay a month. */
  recurring: number;
}

export const emptyCohort: Cohort = {
  buyers: [],
  trials: 0,
  runningTrials: 0,
  payments: [],
  recurring: 0,
};

export function mergeCohorts(parts: readonly Cohort[]): Cohort {
  const sum = (key: "trials" | "runningTrials" | "recurring"): number =>
    parts.reduce((total, part) => total + part[key], 0);
  return {
    buyers: parts.flatMap(({ buyers }) => buyers),
    trials: sum("trials"),
    runningTrials: sum("runningTrials"),
    payments: parts.flatMap(({ payments }) => payments),
    recurring: sum("recurring"),
  };
}

export function countCustomers({ buyers }: Cohort): number {
  return new Set(buyers).size;
}

export function sumCents(amounts: readonly DayAmount[]): number {
  return amounts.reduce((total, { cents }) => total + cents, 0);
}

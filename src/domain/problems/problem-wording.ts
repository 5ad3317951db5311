export interface Sentences {
  /** What is wrong and why. It may use `{count}`, `{since}` and any detail that was reported. */
  cause: string;
  /** What the operator can do about it. */
  remedy: string;
}

/** One kind of problem. The overview shows either language; the log and alerts are in English. */
export interface ProblemWording {
  /** `warning` when nothing is lost while it lasts. */
  tone: "bad" | "warning";
  /** The dashboard screen that has the details. */
  href?: string;
  /** The least time between two alerts about a count that keeps growing. By default an hour. */
  repeatMinutes?: number;
  nl: Sentences;
  en: Sentences;
}

export type ProblemKinds = Record<string, ProblemWording>;

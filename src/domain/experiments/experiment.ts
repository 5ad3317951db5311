import type { Page } from "~/domain/site/page";

export const goals = ["lead", "trial", "sale", "revenue"] as const;
export type Goal = (typeof goals)[number];

export const statuses = ["running", "paused", "ended"] as const;
export type Status = (typeof statuses)[number];

export interface Variant {
  name: string;
  /** Its share of the visitors. The shares of an experiment add up to 1. */
  share: number;
  /** The page as this variant shows it. */
  page: Page;
}

/** An entry under `experiments`, as the site resolves it. */
export interface Experiment {
  name: string;
  /** The present address of its page. */
  path: string;
  goal: Goal;
  /** Only a running one shows its variants. */
  status: Status;
  /** Its page is switched off, which pauses it. */
  isPageOff?: boolean;
  /** Differs when a variant, its share or the goal does, which starts a new run. A rename leaves it alone. */
  fingerprint: string;
  /** The first is the control. */
  variants: readonly Variant[];
}

import type { FormField } from "~/domain/leads/form-field";
import type { AdMatch, PageExtras, SectionData } from "./page";

export type { AdMatch };

/** An entry under `pages`: a new page, or what differs on a built-in one. */
export interface PageEntry extends PageExtras {
  indexable?: boolean;
  /** The lead's source. */
  source?: string;
  /** Where the form leads: a page, or `/go/PLAN`. */
  next?: string;
  fields?: readonly FormField[];
  /** In place of those of the page that it starts from. Each may have `texts` of its own. */
  sections?: readonly SectionData[];
}

/** The most that an entry may hold: characters of a text, or items of a list. */
export const pageLimits = {
  address: 100,
  headline: 200,
  title: 200,
  description: 500,
  source: 60,
  text: 10_000,
  formerly: 100,
  ads: 200,
  sections: 40,
} as const;

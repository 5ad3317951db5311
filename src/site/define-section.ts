import type { ReactNode } from "react";
import type * as v from "valibot";
import type { PlanId } from "~/domain/catalogue/plans";
import type { PageSource } from "./page-source";

export interface PageMeta {
  title: string;
  description: string;
}

type Options<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export interface Section<Entries extends v.ObjectEntries = v.ObjectEntries, Props = object> {
  /** The schema of what a page may set. */
  options?: Entries;
  /** The plans that its buttons lead to. `listed` are those on the market's price list. */
  sells?(options: Options<Entries>, listed: readonly PlanId[]): readonly PlanId[];
  /** Whether it invites a signup with the free trial, or offers that to those who were invited. */
  trial?(options: Options<Entries>): "pitches" | "offers" | undefined;
  /** It holds the page's lead form. */
  hasForm?: true;
  /** It asks for the access code, and the sections after it wait for that. */
  isGate?: true;
  /** It stands before the page's `main`, as a header does. */
  isOutsideMain?: true;
  /**
   * The view's props, or undefined to fold the section away. The first section that returns a
   * `meta` gives the page its title.
   */
  load(page: PageSource, options: Options<Entries>): (Props & { meta?: PageMeta }) | undefined;
  View(props: Props): ReactNode;
}

/** Export the result as the default of `sections/TYPE/section.ts`, and pages can use that type. */
export function defineSection<Props, Entries extends v.ObjectEntries = Record<never, never>>(
  section: Section<Entries, Props>,
): Section<Entries, Props> {
  return section;
}

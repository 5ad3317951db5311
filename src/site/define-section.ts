import type { ReactNode } from "react";
import type * as v from "valibot";
import type { PlanId } from "~/domain/catalogue/plans";
import type { Written } from "~/domain/settings/values";
import type { Label, SectionGroup } from "~/domain/site/outline";
import type { SectionData } from "~/domain/site/page";
import type { CopySet } from "./define-copy";
import type { PageSource } from "./page-source";

export interface PageMeta {
  title: string;
  description: string;
}

type Options<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** What a section with the page's `h1` says of itself. */
interface Opening {
  /** The keys of the texts that the page's `headline` replaces. */
  headline: readonly string[];
  /** The keys of the rest of our own headline, which then goes. */
  accent?: readonly string[];
  /** Where a header stands. Left out for an opening that shows the brand itself. */
  header?: "overlaid" | "above";
}

export interface Section<Entries extends v.ObjectEntries = v.ObjectEntries, Props = object> {
  /** Its name and its place in the editor's list. */
  label: Label;
  group: SectionGroup;
  /** The schema of what a page may set. The editor offers those made with `site/options`. */
  options?: Entries;
  /** The options that a new one gets in the editor. */
  initial?: Record<string, Written>;
  /** It holds the headline. It comes with its page, and can be neither added nor removed. */
  opening?: Opening;
  /** A page may have several. */
  isRepeatable?: true;
  /** Its id, where another type of section has the same. A page then has only one of them. */
  anchor?(options: Options<Entries>): string;
  /** Links to the page's prices lead to its anchor. It never folds away. */
  listsPrices?: true;
  /** It works only on a page with a section of one of these types. */
  needs?: readonly string[];
  /** The copy that it shows. Left out: all that is in its folder. It fits the languages of that. */
  wording?(options: Options<Entries>): readonly CopySet<unknown>[];
  /** When a visitor sees it, if that is not at once. The editor shows this in its place. */
  appears?: Label;
  /** The plans that its buttons lead to. `listed` are those on the market's price list. */
  sells?(options: Options<Entries>, listed: readonly PlanId[]): readonly PlanId[];
  /** Whether it invites a signup with the free trial, or offers that to those who were invited. */
  trial?(options: Options<Entries>): "pitches" | "offers" | undefined;
  /** It holds the page's lead form. */
  hasForm?: true;
  /** It asks for the access code, and the other sections wait for that. */
  isGate?: true;
  /** It stands before the page's `main`, as a header does. */
  isOutsideMain?: true;
  /** It ends the page's `main`, wherever it is in the list. */
  staysLast?: true;
  /**
   * The view's props, or undefined to fold the section away. The first section that returns a
   * `meta` gives the page its title.
   */
  load(
    page: PageSource,
    options: Options<Entries> & Pick<SectionData, "texts">,
  ): (Props & { meta?: PageMeta }) | undefined;
  /**
   * It also gets `quotesReturn: true` when the operator's words name a return. Unless it then shows
   * a `RiskNote`, one is put below it.
   */
  View(props: Props): ReactNode;
}

/** Export the result as the default of `sections/TYPE/section.ts`, and pages can use that type. */
export function defineSection<Props, Entries extends v.ObjectEntries = Record<never, never>>(
  section: Section<Entries, Props>,
): Section<Entries, Props> {
  return section;
}

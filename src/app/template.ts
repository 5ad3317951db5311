import type { ComponentType } from "react";
import type { PageContext } from "~/domain/site/page-context";
import type { PageData } from "./loading/load-page.server";

export interface PageTemplate<Props> {
  Page: ComponentType<Props>;
  load(context: PageContext): PageData<Props>;
}

/** Pairs a page with the function that builds its props, which must survive JSON. */
export function template<Props>(
  Page: ComponentType<Props>,
  load: (context: PageContext) => PageData<Props>,
): PageTemplate<Props> {
  return { Page, load };
}

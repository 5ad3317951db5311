import { brandCss } from "~/domain/brand/brand-css";
import type { BrandColors } from "~/domain/brand/colors";
import type { Page } from "~/domain/site/page";
import siteStyles from "./site.css?inline";

/** A page of one section gets only that section's classes, where its folder has an `alone.css`. */
const ownStyles = import.meta.glob<string>("../sections/*/alone.css", {
  eager: true,
  query: "?inline",
  import: "default",
});

/** The classes of every section. */
export function wholeStylesheet(colors: BrandColors): string {
  return siteStyles + brandCss(colors);
}

export function stylesheetFor({ sections }: Page, colors: BrandColors): string {
  const own = sections.length === 1 && ownStyles[`../sections/${sections[0]?.type}/alone.css`];
  return (own || siteStyles) + brandCss(colors);
}

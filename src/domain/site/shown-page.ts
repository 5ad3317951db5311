import type { SurveyOptions } from "~/domain/reports/funnels";
import type { Page } from "./page";
import type { Site } from "./site";

/** What the server must remember of a page for as long as a visitor may have it open. */
export type ShownPage = Pick<
  Page,
  | "path"
  | "language"
  | "market"
  | "role"
  | "funnel"
  | "events"
  | "form"
  | "pitchesTrial"
  | "variant"
>;

/** Takes note of wording while a page is rendered, which is the only moment that it is certain. */
export interface ShownRecorder {
  /** Returns the id that the form sends back. */
  form(optIn: string): string;
  survey(options: SurveyOptions): void;
}

export function describePage(page: Page, optIn?: string): ShownPage {
  const { path, language, market, role, funnel, events, pitchesTrial, variant } = page;
  const form = page.form && { ...page.form, optIn };
  return { path, language, market, role, funnel, events, form, pitchesTrial, variant };
}

/** A page that the site may no longer have. Its one section is its form, to finish a signup on. */
export function revivePage(shown: ShownPage): Page {
  const sections = shown.form ? [{ type: "open-form" }] : [];
  return { ...shown, sections, sells: [], gated: false, offersTrial: false, opensDark: false };
}

/** The page that is or was at this path, unless it has been switched off or removed. */
export function presentPage(site: Site, path: string): Page | undefined {
  return site.find(site.presentPath(path));
}

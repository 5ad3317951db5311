import { shownField } from "~/domain/leads/lead-fields";
import type { Page } from "~/domain/site/page";
import { presentPage } from "~/domain/site/shown-page";
import type { Site } from "~/domain/site/site";
import { uncountedControl } from "~/server/modules/pages";
import { type LeadDependencies, reportNotStored } from "./take-lead";

/**
 * The page whose form was filled in: as it was shown, if the form says which, or else as it is now.
 * Without a database to ask, the lead must wait: a guess could record wording that nobody saw.
 */
export async function postedPage(
  dependencies: LeadDependencies,
  path: string,
  body: Record<string, unknown>,
): Promise<Page | "unavailable" | undefined> {
  const { site, shown, problems } = dependencies;
  const opened = await shown
    .find(body[shownField])
    .catch((err) => reportNotStored(dependencies, err));
  if (opened === "unavailable") return opened;
  const now = (former: string): string => site().presentPath(former);
  if (opened?.form && now(opened.path) === now(path)) return opened;
  const page = presentPage(site(), path);
  if (!page && site().findAny(path)?.form) problems.report("leadsForPageOff", { page: path });
  return page?.form ? page : undefined;
}

/** The variant that a form was shown in while its test still runs, or else what everyone may see. */
function presentVariant(site: Site, { path, variant }: Page): Page | undefined {
  const page = presentPage(site, path);
  const experiment = page && site.experimentOn(page.path);
  if (!experiment) return page;
  const same = experiment.variants.find(({ name }) => name === variant?.name);
  return same && experiment.name === variant?.experiment ? same.page : uncountedControl(experiment);
}

/** What answers a post without scripts: the page as it is now, around the form that was filled in. */
export function replyPage(site: Site, posted: Page): Page {
  const present = presentVariant(site, posted);
  const fits = present?.language === posted.language && present.form?.rules === posted.form?.rules;
  return fits ? { ...present, form: posted.form, variant: posted.variant } : posted;
}

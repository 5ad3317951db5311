import { listedPlans } from "~/domain/catalogue/market-plans";
import { type PlanId, planIds } from "~/domain/catalogue/plans";
import { createMemo } from "~/domain/content/memo";
import { problemWithFields } from "~/domain/leads/form-field";
import { resolveSeries } from "~/domain/mail/resolve-series";
import type { Settings } from "~/domain/settings/schema";
import { marketOf, type Page, type PageData, planAt } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { languages } from "~/domain/text/language";
import { applyEntries } from "./entries/apply-entries";
import { resolveExperiments } from "./experiments/resolve-experiments";
import { builtInPages } from "./pages/built-in";
import { checkoutPreviewPage, mailPage, notFoundPage, offerNoticePage } from "./pages/service";
import { inPageOrder, readSections } from "./read-sections";
import { optInWording, surveyTexts } from "./texts";

/** Adds to a page what follows from its sections. */
function resolvePage(data: PageData, listed: PlanId[]): Page {
  const problem = problemWithFields(data.form?.fields ?? []);
  if (problem) throw new Error(`The form of ${data.path} is wrong. ${problem}`);
  const sections = readSections(data);
  const sold = sections.flatMap(
    ({ definition, options }) => definition.sells?.(options, listed) ?? [],
  );
  const afterForm = planAt(data.form?.next?.path ?? "");
  if (afterForm) sold.push(afterForm);
  const trial = sections.map(({ definition, options }) => definition.trial?.(options));
  const prices = sections.find(({ definition }) => definition.listsPrices);
  const first = inPageOrder(sections).find(({ definition }) => !definition.isOutsideMain);
  return {
    ...data,
    pricesAt: prices?.definition.anchor?.(prices.options),
    opensDark: first?.definition.opening?.header === "overlaid",
    pitchesTrial: trial.includes("pitches"),
    offersTrial: trial.includes("offers"),
    sells: [...new Set([...planIds.filter((plan) => sold.includes(plan)), ...sold])],
    gated: sections.some(({ definition }) => definition.isGate),
  };
}

function isSwitchedOn(page: Page, off: ReadonlySet<string>, { markets }: Settings): boolean {
  const isOff = off.has(page.path) || (page.partOf !== undefined && off.has(page.partOf));
  return markets[marketOf(page)].enabled && !isOff;
}

function byPath(pages: Page[]): (path: string) => Page | undefined {
  const found = new Map(pages.map((page) => [page.path, page]));
  return (path) => found.get(path);
}

const resolved = createMemo<Page>();

/** Throws `SiteMistakes` for pages, tests and mails that do not fit together. */
export function resolveSite(settings: Settings, written: readonly PageData[] = builtInPages): Site {
  const applied = applyEntries(written, settings);
  const { pages: made, moved } = applied;
  const off = new Set(settings.pagesOff.map((path) => moved.get(path) ?? path));
  const plans = new Map(languages.map((market) => [market, listedPlans(settings, market)]));
  function resolve(data: PageData): Page {
    const listed = plans.get(marketOf(data)) ?? [];
    return resolved(data, listed, () => resolvePage(data, listed));
  }
  const allPages = made.map(resolve);
  const pages = allPages.filter((page) => isSwitchedOn(page, off, settings));
  const findPresent = byPath(allPages);
  const presentPath = (path: string): string => moved.get(path) ?? path;
  const findAny: Site["findAny"] = (path) => findPresent(presentPath(path));
  const find = byPath(pages);
  const isOn = (path: string): boolean => find(path) !== undefined;
  const experiments = resolveExperiments(settings.experiments, { ...applied, resolve, isOn });
  const running = new Map(
    experiments.filter(({ status }) => status === "running").map((test) => [test.path, test]),
  );
  return {
    settings,
    pages,
    allPages,
    find,
    findAny,
    presentPath,
    experiments,
    experimentOn: (path) => running.get(path),
    mail: resolveSeries({ settings, findAny }),
    notFound: (language) => resolve(notFoundPage(language)),
    checkoutPreview: (plan, language) => resolve(checkoutPreviewPage(plan, language)),
    offerNotice: (plan, audience, options) => resolve(offerNoticePage(plan, audience, options)),
    mailPage: (view, audience) => resolvePage(mailPage(view, audience), []),
    optInWording: (language) => optInWording(language, settings),
    surveyTexts: () => surveyTexts(settings),
  };
}

import { privateContext } from "~/dashboard/shell/changes/compare-document";
import { testLinks } from "~/dashboard/shell/test-links";
import { listTests } from "~/dashboard/shell/written-test";
import { testsCopy } from "~/dashboard/tests/copy";
import type { TestRequest } from "~/dashboard/tests/test-route";
import { experimentDocumentId } from "~/domain/content/experiment-documents";
import { isExperimentName } from "~/domain/experiments/entry";
import { goals } from "~/domain/experiments/experiment";
import { presets } from "~/domain/reports/filter";
import type { Page } from "~/domain/site/page";
import { pageLimits } from "~/domain/site/page-entry";
import { fill } from "~/domain/text/copy";
import { readFigures, updateRollup } from "~/server/modules/reports";
import { advisedGoals } from "./advised-goals";
import { createCopy } from "./copy";
import { type NewTestProps, NewTestView } from "./new-view";
import { PageChoice } from "./page-choice";
import { nameFrom, suggestName } from "./test-name";

function pageAsked({ site, fields, url }: TestRequest): { asked?: string; page?: Page } {
  const asked = fields.page ?? url.searchParams.get("page") ?? undefined;
  return { asked, page: asked ? site.find(site.presentPath(asked)) : undefined };
}

async function showChoice(request: TestRequest, missing?: string): Promise<Response> {
  const { db, site, today, services, language } = request;
  await updateRollup(services.database, site, { withinMs: 100 });
  const figures = await readFigures(db, site, presets["30d"](today), ["page"]);
  const pages = site.pages
    .filter((page) => advisedGoals(page).length > 0)
    .map(({ path, headline }) => ({
      ...{ path, headline },
      visitors: figures.find(({ page }) => page === path)?.visitors ?? 0,
      isUnderTest: site.experimentOn(path) !== undefined,
    }))
    .sort((one, other) => other.visitors - one.visitors);
  return request.show(<PageChoice pages={pages} missing={missing} />, {
    title: testsCopy[language].newTest,
    status: missing ? 404 : 200,
  });
}

async function takenNames(request: TestRequest): Promise<string[]> {
  return (await listTests(request)).map(({ name }) => name.toLowerCase());
}

async function showForm(
  request: TestRequest,
  page: Page,
  errors?: NewTestProps["errors"],
): Promise<Response> {
  const { site, services, fields, language } = request;
  const { standard } = services.renderers.outlinePage(privateContext(request, site, page));
  const advised = advisedGoals(page);
  const view = (
    <NewTestView
      {...{ advised, errors }}
      path={page.path}
      present={page.headline ?? standard.headline}
      running={site.experimentOn(page.path)?.name}
      hasDraft={(await services.content.readPage(page.path)).changes.length > 0}
      name={fields.name ?? suggestName(page.path, await takenNames(request))}
      goal={goals.find((goal) => goal === fields.goal) ?? advised[0] ?? "revenue"}
      headline={fields.headline}
    />
  );
  return request.show(view, { title: testsCopy[language].newTest, status: errors ? 422 : 200 });
}

export function showNewTest(request: TestRequest): Promise<Response> {
  const { asked, page } = pageAsked(request);
  return page ? showForm(request, page) : showChoice(request, asked);
}

export async function createTest(request: TestRequest): Promise<Response> {
  const { fields, services, language } = request;
  const copy = createCopy[language];
  const { asked, page } = pageAsked(request);
  if (!page) return showChoice(request, asked);
  const goal = goals.find((each) => each === fields.goal);
  if (!goal) return request.refuse("badForm");

  const name = nameFrom(fields.name ?? "");
  const headline = fields.headline?.trim();
  if (headline && headline.length > pageLimits.headline) {
    const error = fill(copy.headlineTooLong, { most: pageLimits.headline });
    return showForm(request, page, { headline: error });
  }
  if (!isExperimentName(name)) return showForm(request, page, { name: copy.nameInvalid });

  const entry = {
    page: page.path,
    goal,
    order: ["a", "b"],
    ...(headline && { variants: { b: { headline } } }),
  };
  const saved =
    !(await takenNames(request)).includes(name) &&
    (await services.content.save(experimentDocumentId(name), [{ key: [], to: entry }]));
  if (!saved || saved.conflicts.length > 0) {
    return showForm(request, page, { name: fill(copy.nameTaken, { test: name }) });
  }
  return request.c.redirect(headline ? testLinks.setup(name) : testLinks.editor(name, "b"), 303);
}

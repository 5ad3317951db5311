import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { readEvent } from "~/server/modules/events/read-event";
import { createEventRecorder } from "~/server/modules/events/record-events";
import { readAnswers, readFunnels } from "~/server/modules/reports/read-funnels";
import { updateRollup } from "~/server/modules/reports/update-rollup";
import { loadSurvey } from "~/site/features/survey/load-survey";
import { PageSource } from "~/site/page-source";
import { resolveSite } from "~/site/resolve-site";
import {
  answer,
  july,
  pageView,
  site,
  survey,
  testHistory,
} from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";
import { startShownPages } from "./shown-pages";

const siteWith = (settings) => resolveSite(settingsFrom(settings));
const worded = (text) => siteWith({ texts: { "nl.survey.questions.strategy.options.0": text } });
const [standard] = survey.options.strategy;

/** An instance that serves one site. Its pages are only their form's id and their survey. */
function instance({ database, log }, served) {
  const shown = startShownPages({ database, log, site: () => served });
  onTestFinished(() => shown.stop());
  const render = shown.recording(async (context) => {
    loadSurvey(new PageSource(context));
    return context.recorder?.form("Mail mij");
  });
  const show = (path, site = served) =>
    render({ site, page: site.find(path), now: Date.now(), counts: {} });
  return { ...shown, show };
}

async function spreadOn({ database }, present) {
  await updateRollup(database, present);
  const spreads = await readAnswers(database.reports, july, present.surveyTexts());
  return spreads.find(({ id }) => id === "strategy").answers.filter(({ count }) => count > 0);
}

test("another instance finds a form as soon as it is shown, and a draft's form gets no id", async () => {
  const history = await testHistory();
  const [one, other] = [instance(history, site), instance(history, siteWith({}))];
  const id = await one.show("/capture");
  await expect
    .poll(async () => (await other.find(id))?.form)
    .toMatchObject({ optIn: "Mail mij", source: "capture_page" });
  expect(await other.show("/capture")).toBe(id);
  expect(await one.show("/capture", siteWith({}))).toBeUndefined();
});

test("a page is served while the database cannot write, and recorded once it can", async () => {
  const history = await testHistory();
  const write = vi.spyOn(history.database, "write").mockRejectedValue(new Error("full"));
  const shown = instance(history, site);
  const id = await shown.show("/capture");
  expect((await shown.find(id)).path).toBe("/capture");
  write.mockRestore();
  await shown.stop();
  expect(await history.rows("shown_pages")).toMatchObject([{ id }]);
});

test("an option keeps its counts through rewordings, also from before they were recorded", async () => {
  const history = await testHistory();
  const choose = (text) => history.see(visitorFrom(), answer("strategy", text));
  await choose(standard);
  await spreadOn(history, site);
  await choose("ETF’s");
  await spreadOn(history, worded("ETF’s"));
  expect(await history.rows("survey_wordings")).toEqual([]);

  await instance(history, worded("ETF’s")).stop();
  const reworded = instance(history, worded("Fondsen"));
  await reworded.show("/welcome");
  await reworded.stop();
  // These are counted only after the next rewording, as from a tab that stayed open.
  for (const text of ["ETF’s", "Fondsen", "Trackers", "Anders: Fondsen"]) await choose(text);
  expect(await spreadOn(history, worded("Trackers"))).toEqual([
    { answer: "Trackers", count: 5 },
    { answer: "", count: 1 },
  ]);
});

test("a view and a signup count in their funnel when the page is removed before they are counted", async () => {
  const history = await testHistory();
  const { database, environment, intake } = history;
  const earlier = siteWith({ pages: { "/zomer": { from: "/capture" } } });
  const shown = instance(history, earlier);
  const page = await shown.find(await shown.show("/zomer"));
  await shown.stop();
  const visitor = visitorFrom();
  const record = createEventRecorder(
    { database, environment, settings: () => site.settings },
    () => {},
  );
  await record(
    [readEvent({ id: randomUUID(), ...pageView("/zomer") }, earlier, Date.now())],
    visitor,
  );
  await intake.submit({ page, visitor, body: { firstName: "Anna", email: "anna@example.com" } });

  await updateRollup(database, site);
  const [capture] = await readFunnels(database.reports, july);
  expect(capture.steps.map(({ visitors }) => visitors)).toEqual([1, 0, 1]);
});

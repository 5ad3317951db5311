import { expect, test, vi } from "vitest";
import { sumFigures } from "~/domain/reports/reports";
import {
  answer,
  fromAd,
  july,
  pageView,
  site,
  survey,
  testHistory,
} from "../../../../tests/support/history";
import { readAnswers, readFunnels } from "./read-funnels";
import { readOverview } from "./read-overview";
import { readProblems } from "./read-problems";

test("the overview sets each day beside the period before, under the same filter", async () => {
  const { database, see, submit, click, pay, count } = await testHistory();
  for (const day of ["04", "05", "07", "08", "10", "11"]) {
    vi.setSystemTime(`2026-07-${day}T10:00Z`);
    const visitor = fromAd("spring");
    await see(visitor, pageView(), pageView("/"));
    await see(fromAd("other"), pageView());
    await submit({ email: `${day}@example.com` }, { visitor });
    await pay({ reference: await click(visitor), cents: Number(day) * 100 });
  }
  await count();
  const filter = { from: "2026-07-08", to: "2026-07-10", campaign: "spring" };
  const { days, daysBefore } = await readOverview(database.reports, site, filter);
  expect(days.map(({ revenue }) => revenue)).toEqual([800, 0, 1000]);
  expect(daysBefore.map(({ revenue }) => revenue)).toEqual([500, 0, 700]);
  expect(sumFigures(days)).toEqual({ visitors: 2, leads: 2, trials: 0, sales: 2, revenue: 1800 });
});

test("funnels count each browser once per step, and free text stays out of the counts", async () => {
  const { database, see, submit, count, tablesHolding } = await testHistory();
  const [keen, hesitant, idle] = [fromAd("a"), fromAd("a"), fromAd("a")];
  const [option] = survey.options.strategy;
  const step = { form: "lead", step: "email", outcome: "started", elapsedMs: 0 };
  const watched = { name: "video_progress", page: "/vsl", data: { video_progress: 50 } };
  for (const visitor of [keen, keen, hesitant, idle]) await see(visitor, pageView());
  for (const visitor of [keen, hesitant])
    await see(visitor, { type: "form_step", page: "/capture", ...step });
  await submit({}, { visitor: keen });
  await see(keen, answer("strategy", option), answer("strategy", option));
  await see(hesitant, answer("strategy", "Anders: tulips"), answer("goals", "tulips"));
  await see(idle, pageView("/vsl"), { type: "analytics", ...watched });
  await count();

  const funnels = await readFunnels(database.reports, july);
  const reached = (wanted) =>
    funnels.find(({ name }) => name === wanted)?.steps.map(({ visitors }) => visitors);
  expect(reached("capture")).toEqual([3, 2, 1]);
  expect(reached("video")).toEqual([1, 1, 1, 1, 0, 0, 0]);
  const spread = (await readAnswers(database.reports, july, survey)).find(
    ({ id }) => id === "strategy",
  );
  expect(spread?.answers.filter((row) => row.count > 0)).toEqual([
    { answer: option, count: 1 },
    { answer: "", count: 1 },
  ]);
  expect(await tablesHolding(/tulips/)).toEqual(["events", "outbox"]);
});

test("traffic without leads and held leads are problems, until a lead comes", async () => {
  const { database, destinations, see, submit, count } = await testHistory();
  const problems = () =>
    count().then(() => readProblems(database.reports, site, destinations, "2026-07-10"));
  await Promise.all(Array.from({ length: 29 }, () => see(fromAd("spring"), pageView())));
  expect(await problems()).toEqual([]);

  await see(fromAd("spring"), pageView());
  await submit({ website: "x" }, { visitor: fromAd("spring") });
  expect(await problems()).toMatchObject([
    { kind: "held", count: 1 },
    { kind: "quietPage", name: "/capture", visitors: 30 },
    { kind: "quietCampaign", name: "spring", visitors: 30 },
  ]);
  await submit({}, { visitor: fromAd("spring") });
  expect(await problems()).toEqual([{ kind: "held", count: 1 }]);
});

import { expect, test, vi } from "vitest";
import { diffTrees } from "~/domain/content/changes";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import { addToCounts, listRuns } from "~/server/modules/experiments";
import { followRuns } from "~/server/modules/experiments/follow-runs";
import { testDashboard } from "../../../tests/support/dashboard";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const variants = { a: { headline: "Zie <wat> de Senaat koopt" }, b: { headline: "Volg het geld" } };
const kop = { page: "/capture", goal: "lead", order: ["a", "b"], variants };
const address = "/admin/tests/results?test=kop";
const sold = (sales) => ({ sales, revenue: sales * 4900, revenueSquared: sales * 4900 ** 2 });

async function testResults(written = {}) {
  const dashboard = await testDashboard(written);
  const { content, database, site } = dashboard;
  const follow = followRuns(database);
  return {
    ...dashboard,
    async publish(entry) {
      const { draft } = await content.read("experiment:kop");
      const changes = diffTrees(draft, { ...kop, ...entry });
      const { document } = await content.save("experiment:kop", changes);
      await content.publish("experiment:kop", document.version);
      await follow(site());
    },
    async count(...changes) {
      const [run] = await listRuns(database.read, "kop");
      const day = amsterdamDay(Date.now());
      const counts = changes.map((change, variant) => ({ runId: run.id, day, variant, change }));
      await database.write((transaction) => addToCounts(transaction, counts));
    },
    read: async (query = "") =>
      (await dashboard.open(address + query))
        .replace(/.*<main/s, "<")
        .replace(/(<[^>]*>|\s)+/g, " "),
  };
}

test("a test goes from empty, through too early, to a winner that brings less money", async () => {
  const { publish, count, read, open, signIn } = await testResults();
  await publish();
  expect(await read()).toContain("This test has counted no visitors yet.");
  expect(await read()).toContain("Control Zie &lt;wat&gt; de Senaat koopt");

  vi.setSystemTime(Date.now() + 2 * dayMs);
  await signIn();
  await count({ visitors: 1000, leads: 100 }, { visitors: 1000, leads: 120 });
  expect(await read()).toContain("Too early: if the gap stays as it is, it will take about 7 days");
  expect(await read()).not.toContain("Proven gain");

  await count({ visitors: 9000, leads: 900 }, { visitors: 9000, leads: 1080 });
  const won = await read();
  expect(won).toContain("Variant b is better: 20% more leads per visitor than variant a.");
  expect(won).toContain("Better Volg het geld Visitors 10,000 Leads Goal 12% 1,200");
  expect(won).toContain("Measured difference +20% Range +5.7% to +36%");
  expect(await open(address)).toContain("/admin/preview?document=experiment%3Akop&amp;variant=b");

  await count(sold(100), sold(40));
  const poorer = await read();
  expect(poorer).toContain("Variant b brings more leads than variant a, but less money.");
  expect(poorer).toContain("Variant b brought in €0.20 per visitor, against €0.49 for variant a.");
});

test("an uneven split gets its likely causes, and no verdict or lift", async () => {
  const { publish, count, read } = await testResults();
  await publish();
  await count({ visitors: 600, leads: 30 }, { visitors: 400, leads: 120 });
  const screen = await read();
  expect(screen).toMatch(/No verdict: .* 60%, set to 50% .* Likely causes A cache/);
  expect(screen).not.toMatch(/better|Measured difference/i);
});

test("an earlier run keeps its figures and headlines, but cannot be published", async () => {
  const { publish, count, read } = await testResults();
  await publish();
  await count({ visitors: 310, leads: 31 }, { visitors: 300, leads: 33 });
  await publish({ variants: { ...variants, b: { headline: "Een andere kop" } } });
  expect(await read()).toMatch(/This is run 2.* Een andere kop Visitors 0 .* Publish this one/);

  const first = await read("&run=1");
  expect(first).toMatch(/Undecided: .* looking at run 1.* Volg het geld Visitors 300/);
  expect(first).not.toMatch(/Publish this one|Preview/);
});

test("a paused or ended test promises no verdict to come", async () => {
  const { publish, count, read } = await testResults();
  await publish();
  await count({ visitors: 1000, leads: 100 }, { visitors: 1000, leads: 120 });
  await publish({ status: "paused" });
  expect(await read()).toMatch(/Resume .* Too early, and no visitors are added while it is paused/);
  await publish({ status: "ended" });
  expect(await read()).toMatch(/Undecided: .* No more visitors are added/);
});

test("a test in the file can be paused", async () => {
  const { read } = await testResults({ experiments: { kop } });
  expect(await read()).toContain("Pause");
});

test("a status in the file leaves no buttons, and an unknown test or run is not found", async () => {
  const { read, send } = await testResults({ experiments: { kop: { ...kop, status: "running" } } });
  expect(await read()).toContain("This test has counted no visitors yet.");
  expect(await read()).not.toContain("Pause");
  for (const query of ["s", "&run=9", "&run=first"]) {
    expect((await send(address + query)).status).toBe(404);
  }
  expect((await send("/admin/tests/results")).html).toContain("Choose a test");
});

import type { Experiment } from "~/domain/experiments/experiment";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import { addToCounts, describeRun } from "~/server/modules/experiments";
import { recount } from "~/server/modules/outcomes";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import { DemoTest } from "./demo-test";
import { demoTestPlans, leadsForWinner, wonTest } from "./demo-test-plans";
import type { DemoWorld } from "./demo-visit";
import { SeededRandom } from "./seeded-random";

type World = Pick<DemoWorld, "site" | "rows" | "random" | "now">;

interface Deed {
  session_id: string | null;
  created_at: number;
  day: string;
}

function addRun({ rows, now }: World, test: Experiment, from: number, until?: number): number {
  const times = { started_at: from, confirmed_at: until ?? now, ended_at: until ?? null };
  const run = { experiment: test.name, number: 1, ...describeRun(test) };
  return rows.add("experiment_runs", { ...run, ...times });
}

/** A test that ended before the demo's traffic begins, of which only the totals are left. */
function addPastWinner(world: World, test: Experiment, until: number, random: SeededRandom): void {
  const days = 28;
  const run_id = addRun(world, test, until - days * dayMs, until);
  const share = (count: number, chance: number): number =>
    Array.from({ length: count }).filter(() => random.chance(chance)).length;
  for (let ago = days; ago > 0; ago--) {
    for (const [variant, rate] of [0.09, 0.135].entries()) {
      const visitors = share(200, 0.5);
      const leads = share(visitors, rate);
      const checkouts = share(leads, 0.25);
      const sales = share(checkouts, 0.6);
      const price = world.site.settings.markets.nl.plans.monthly.price;
      world.rows.add("experiment_counts", {
        ...{ run_id, variant, day: amsterdamDay(until - ago * dayMs) },
        ...{ visitors, leads, checkouts, sales },
        revenue: sales * price,
        revenue_squared: sales * price ** 2,
      });
    }
  }
}

/** Opens the runs, given when the demo's leads arrive, and returns those that take its visitors. */
export function startTests(world: World, arrivals: number[], firstAt: number): DemoTest[] {
  // Numbers of their own, so that the tests change nothing else in the demo's story.
  const random = new SeededRandom();
  return world.site.experiments.flatMap((experiment) => {
    const plan = demoTestPlans[experiment.name];
    if (!plan) return [];
    if (experiment.name === wonTest && arrivals.length < leadsForWinner) {
      addPastWinner(world, experiment, firstAt - dayMs, random);
      return [];
    }
    const forLeads = (plan.spansLeads && arrivals.at(-plan.spansLeads)) ?? Infinity;
    const startedAt = Math.max(firstAt, Math.min(world.now - plan.days * dayMs, forLeads));
    const run = { id: addRun(world, experiment, startedAt), startedAt };
    return new DemoTest(experiment, plan, run, { random, rows: world.rows });
  });
}

/** Counts what the visitors did day by day, as a running server would have. */
async function countDayByDay(database: Database): Promise<void> {
  const { read } = database;
  const exposed = read.selectFrom("exposures").select("session_id");
  const doneIn = (table: "submissions" | "checkout_clicks" | "payments"): Promise<Deed[]> =>
    read
      .selectFrom(table)
      .select(["session_id", "created_at", "day"])
      .where("session_id", "in", exposed)
      .execute();
  const deeds = await Promise.all([
    doneIn("submissions"),
    doneIn("checkout_clicks"),
    doneIn("payments"),
  ]).then((lists) => lists.flat().sort((one, other) => one.created_at - other.created_at));

  for (const day of new Set(deeds.map((deed) => deed.day))) {
    const ofDay = deeds.filter((deed) => deed.day === day);
    const visitors = ofDay.map(({ session_id }) => ({ session_id, person_id: null }));
    for (const chunk of inChunks(visitors, 500)) {
      await database.write((transaction) => recount(transaction, chunk, ofDay.at(-1)?.created_at));
    }
  }
}

export async function finishTests(
  database: Database,
  tests: DemoTest[],
  { random, rows, now }: World,
): Promise<void> {
  for (const test of tests) {
    // These left before their page could send an event, so only the server saw them.
    const missing = test.missingVisitors();
    const { startedAt } = test.run;
    for (let index = 0; index < missing; index++) {
      const at = Math.round(startedAt + ((now - startedAt) * index) / missing);
      test.expose(random.uuid(), at, { isLead: false, cents: 0 });
    }
  }
  await rows.flush(database);
  const visitors = tests.flatMap((test) => test.visitorCounts());
  await database.write((transaction) => addToCounts(transaction, visitors));
  await countDayByDay(database);
}

import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { settingsFrom } from "~/domain/settings/schema";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import { seedSettings } from "~/server/modules/content";
import { describeRun } from "~/server/modules/experiments";
import { openDatabase } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { readEnvironment } from "~/server/platform/environment";
import { resolveSite } from "~/site/resolve-site";
import { startFunnel, temporaryFolder } from "../tests/support/funnel-process";
import { postForm, send } from "../tests/support/http-client";
import { type Figure, median } from "./support/report";
import { timed } from "./support/visitor";

const days = 365;
const rounds = 10;
const names = ["a", "b", "c", "d", "e", "f"];
const variants = Object.fromEntries(names.map((name) => [name, { headline: `Kop ${name}` }]));
const written = {
  experiments: { kop: { page: "/capture", goal: "revenue", order: names, variants } },
};

/** One visitor in ten signs up, and about one in two hundred pays 49 or 499 euros. */
async function addDay(db: Queries, at: number, first: number, count: number): Promise<void> {
  const idOf = (number: number): string =>
    `00000000-0000-7000-8000-${String(number).padStart(12, "0")}`;
  await sql`
    with recursive numbers(n) as (
      select cast(${first} as integer) union all select n + 1 from numbers where n + 1 < ${first + count}
    ), visitors as materialized (select n, n % 6 as variant, abs(random() % 2000) as luck from numbers)
    insert into exposures
      (session_id, run_id, variant, counted_for, created_at, leads, checkouts, sales, revenue)
    select printf('00000000-0000-7000-8000-%012d', n), 1, variant, variant, ${at},
      luck < 200, luck < 30, luck < 10, case when luck < 1 then 49900 when luck < 10 then 4900 else 0 end
    from visitors`.execute(db);
  await sql`
    insert into experiment_counts
      (run_id, day, variant, visitors, leads, checkouts, sales, revenue, revenue_squared)
    select 1, ${amsterdamDay(at)}, variant, count(*), sum(leads), sum(checkouts), sum(sales),
      sum(revenue), sum(revenue * revenue)
    from exposures where session_id >= ${idOf(first)} group by variant`.execute(db);
}

/** A year of a test with six variants, which is the most that the results have to draw. */
async function buildDatabase(exposures: number): Promise<string> {
  const folder = temporaryFolder();
  const database = await openDatabase(readEnvironment({ DATA_DIR: folder }));
  const [experiment] = resolveSite(settingsFrom(written)).experiments;
  if (!experiment) throw new Error("The benchmark's test does not resolve.");
  await seedSettings(database, written);
  const start = Date.now() - days * dayMs;
  const perDay = Math.ceil(exposures / days);
  await database.write(async (transaction) => {
    const run = { experiment: "kop", number: 1, started_at: start, confirmed_at: start };
    await transaction
      .insertInto("experiment_runs")
      .values({ ...run, ...describeRun(experiment) })
      .execute();
    for (let day = 0; day < days; day++) {
      await addDay(transaction, start + (day + 0.5) * dayMs, day * perDay, perDay);
    }
  });
  await database.close();
  return folder;
}

export async function* benchTestResults(exposures: number = 1_000_000): AsyncGenerator<Figure> {
  const password = randomUUID();
  const env = { DATA_DIR: await buildDatabase(exposures), ADMIN_PASSWORD: password };
  const { url, stop } = await startFunnel({ env });
  const { cookie } = await postForm(`${url}/admin/sign-in`, { password });
  // Signing in leads to the overview, so the results are never an operator's first screen.
  await send(`${url}/admin`, { headers: { cookie } });

  for (const path of ["/admin/tests", "/admin/tests/results?test=kop"]) {
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const headers = { cookie, "accept-encoding": "br" };
      times.push(await timed(() => send(url + path, { headers })));
    }
    const slowest = Math.round(Math.max(...times));
    yield {
      measure: `\`${path}\`, ${exposures.toLocaleString("en")} exposures`,
      result: `${Math.round(median(times))} ms, slowest ${slowest}`,
      target: "300 ms",
      isMet: slowest <= 300,
    };
  }
  await stop();
}

import { sql } from "kysely";
import { expect, test } from "vitest";
import { judgeRun } from "~/domain/experiments/verdict";
import { settingsFrom } from "~/domain/settings/schema";
import { listRuns, readRunDays } from "~/server/modules/experiments";
import { netCents } from "~/server/modules/payments";
import { resolveSite } from "~/site/resolve-site";
import { testStorage } from "../../../../tests/support/storage";
import { generateDemo } from "./generate-demo";
import { demoSettings } from "./prepare-demo";

test.for([
  { leads: 1, events: 1, days: 1 },
  { leads: 40, events: 900, days: 365 },
  { leads: 900, events: 100, days: 60 },
])(
  "a demo of $leads leads has a won, a running and a broken test",
  { timeout: 120_000 },
  async (size) => {
    const { database } = await testStorage();
    await generateDemo(database, size, resolveSite(settingsFrom(demoSettings)));

    const { rows: early } = await sql`select payments.id from payments
      left join mails on mails.id = payments.mail_id
      where mail_id is not null and (mails.person_id = payments.person_id
        and clicked_at between sent_at and payments.created_at) is not true`.execute(database.read);
    expect(early, "sales that came before their mail").toEqual([]);
    const { rows: adrift } = await sql`select id from mails
      where series <> 'mailing' and started_at is null`.execute(database.read);
    expect(adrift, "steps whose wait has nothing to count from").toEqual([]);

    const messages = await database.read
      .selectFrom("outbox")
      .innerJoin("submissions", "submissions.session_id", "ordering_key")
      .select(["payload", "name", "email", "opt_in_at"])
      .execute();
    for (const { payload, name, email, opt_in_at } of messages) {
      const consent = { marketing: opt_in_at !== null };
      expect(JSON.parse(payload).meta).toMatchObject({ lead: { name, email }, consent });
    }

    const verdicts = {};
    for (const run of await listRuns(database.read)) {
      const days = await readRunDays(database.read, run);
      const { kind, winner } = judgeRun(run, days, Date.now());
      verdicts[run.experiment] = winner?.lessMoney ?? kind;
      if (run.endedAt) continue;

      // The results are those of the demo's own leads and payments.
      const sum = (key) => days.at(-1).totals.reduce((all, totals) => all + totals[key], 0);
      const { rows } = await sql`select
      (select count(*) from exposures where run_id = ${run.id}) as visitors,
      (select count(*) from submissions
        where page = ${run.path} and experiments is not null and flag is null) as leads,
      (select coalesce(sum(${netCents}), 0) from payments where scope = 'funnel'
        and session_id in (select session_id from exposures where run_id = ${run.id})) as revenue
    `.execute(database.read);
      expect(rows).toEqual([
        { visitors: sum("visitors"), leads: sum("leads"), revenue: sum("revenue") },
      ]);
    }
    expect(verdicts).toEqual({ kop: "better", brief: "too-early", "tiktok-kop": "uneven" });
  },
);

import { afterEach, expect, test } from "vitest";
import { listLeads } from "~/server/modules/leads";
import { withExistingDatabase } from "~/server/platform/database/database";
import { fixtureFunnel } from "../../../../../tests/support/format-fixture";
import { cleanUpFunnels } from "../../../../../tests/support/funnel-process";
import { environmentOf, onOldPostgres } from "../../../../../tests/support/old-postgres";
import { hasPostgres } from "../../../../../tests/support/postgres";

afterEach(cleanUpFunnels);

const signup = (name, day, flag = "null") => `
  insert or ignore into people (email_key, created_at, day) values ('${name}', 1, '${day}');
  insert into submissions (id, person_id, fingerprint, page, language, flow, source, name, email,
    session_id, created_at, day, last_source, flag)
  select '${name} ${day}', id, '', '/capture', 'nl', 'capture', '', '', '${name}', '${name}', 1,
    '${day}', 'direct', ${flag} from people where email_key = '${name}';`;

const [monday, tuesday] = ["2025-03-03", "2025-03-04"];
const cameTwice = `${signup("ann", monday)} ${signup("ann", tuesday)}
  ${signup("bo", monday, "'trap'")} ${signup("bo", tuesday)}`;

test.for([
  ["SQLite", ({ dir }) => environmentOf(dir)],
  ["PostgreSQL", onOldPostgres],
])(
  "in format 1 on %s, whoever came twice is a lead of one day",
  async ([engine, prepare], { skip }) => {
    skip(engine === "PostgreSQL" && !hasPostgres);
    await withExistingDatabase(await prepare(fixtureFunnel(cameTwice)), async ({ reports }) => {
      const listed = async (day) =>
        (await listLeads(reports, { from: day, to: day })).leads.map(({ email }) => email);
      expect([await listed(monday), await listed(tuesday)]).toEqual([["ann"], ["bo"]]);
    });
  },
);

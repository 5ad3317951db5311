import { afterEach, expect, onTestFinished, test } from "vitest";
import { fullMask } from "~/domain/reports/first-seen";
import { readCounts } from "~/server/modules/reports/read-counts";
import { openDatabase } from "~/server/platform/database/database";
import { fixtureFunnel } from "../../../../../tests/support/format-fixture";
import { cleanUpFunnels } from "../../../../../tests/support/funnel-process";
import { environmentOf, onOldPostgres } from "../../../../../tests/support/old-postgres";
import { hasPostgres } from "../../../../../tests/support/postgres";

afterEach(cleanUpFunnels);

const day = "2025-06-01";
/** The first of its browser's day only where the campaign is looked at. */
const newCampaignOnly = 0xcccccccc;

const visits = [
  ["ann", "Herfst Actie", fullMask],
  ["ann", "herfst_actie", newCampaignOnly],
  ["ann", "kerst", newCampaignOnly],
  ["bo", "herfst%20actie", fullMask],
  ["cas", "Herfst Actie?fbclid=Abc", fullMask],
  ["dot", "{{campaign.name}}", fullMask],
];

const asFormatOneStoredThem = `
  ${visits
    .map(
      ([browser, campaign, firsts], n) => `
      insert into events (id, type, name, page, session_id, created_at, day, detail, source, utm_campaign)
      values ('e${n}', 'analytics', 'page_view', '/', '${browser}', 1, '${day}', '', 'facebook', '${campaign}');
      insert into daily_counts values ('visit', '${day}', 'facebook', '${campaign}', '', '/', 'nl', '', ${firsts}, 1);`,
    )
    .join("")}
  update count_marks set sequence = (select max(sequence) from events) where name = 'events';
  update submissions set last_utm_campaign = 'herfst?fbclid=Abc', first_utm_term = 'a&gclid=Abc';
  update payments set last_utm_content = '__CID_NAME__'`;

test.for([
  ["SQLite", ({ dir }) => environmentOf(dir)],
  ["PostgreSQL", onOldPostgres],
])(
  "format 1 on %s gets one campaign for its spellings, and loses its click ids",
  async ([engine, prepare], { skip }) => {
    skip(engine === "PostgreSQL" && !hasPostgres);
    const database = await openDatabase(await prepare(fixtureFunnel(asFormatOneStoredThem)));
    onTestFinished(() => database.close());
    const db = database.read;
    const visitors = (filter, by = []) =>
      readCounts(db, ["visit"], { from: day, to: day, ...filter }, by);

    expect(await visitors({})).toEqual([{ count: 4 }]);
    expect(await visitors({}, ["campaign"])).toMatchObject([
      { campaign: "Herfst Actie", count: 3 },
      { campaign: "", count: 1 },
      { campaign: "kerst", count: 1 },
    ]);
    expect(await visitors({ campaign: "herfst_actie" })).toEqual([{ count: 3 }]);

    const rows = (table) => db.selectFrom(table).selectAll().execute();
    expect((await rows("submissions"))[0]).toMatchObject({
      last_utm_campaign: "herfst",
      first_utm_term: "a",
    });
    expect(await rows("payments")).toMatchObject([{ last_utm_content: null }]);
    for (const table of ["submissions", "events", "daily_counts", "ad_tags"]) {
      expect(JSON.stringify(await rows(table)), table).not.toContain("Abc");
    }
  },
);

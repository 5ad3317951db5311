import { parseArgs } from "node:util";
import { loadSite, siteSource } from "~/cli/site-source";
import { settingsFrom } from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";
import { amsterdamClock } from "~/domain/time/amsterdam-time";
import { listHeld, releaseHeld } from "~/server/modules/leads";
import { rollUpReleased } from "~/server/modules/reports";
import { type Database, withExistingDatabase } from "~/server/platform/database/database";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export const summary: string = "List the leads held back as suspected bots, or release them";
export const usage: string = `wolf-funnel release [ADDRESS | ID]... [--all]

  Without arguments it lists them and releases nothing.`;

async function list(database: Database): Promise<void> {
  const held = await listHeld(database.read);
  for (const { id, created_at, page, email, name } of held) {
    console.log([id, amsterdamClock(created_at), page, email, name].join("  "));
  }
  console.log(
    held.length === 0
      ? "No leads are held back."
      : `\n${held.length} held back. Release with: wolf-funnel release ADDRESS, ID or --all`,
  );
}

async function releaseEach(database: Database, site: Site, wanted: string[]): Promise<number> {
  for (const one of wanted) {
    if ((await listHeld(database.read, one, 1)).length > 0) continue;
    throw new OperatorError(
      `No lead is held back under "${one}", so nothing was released. wolf-funnel release lists them.`,
    );
  }
  let count = 0;
  for (const one of wanted) count += await releaseHeld(database, rollUpReleased(site), one);
  return count;
}

/** Only the counts need the site's pages, so a mistake in the settings must not keep a lead held. */
function siteOrDefaults(environment: Environment): Site {
  try {
    return loadSite(environment);
  } catch {
    return siteSource.resolveSite(settingsFrom({}));
  }
}

export async function run(args: string[], environment: Environment): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { all: { type: "boolean" } },
    allowPositionals: true,
  });
  if (values.all && positionals.length > 0) {
    throw new OperatorError("Give addresses or ids, or --all, but not both.");
  }
  await withExistingDatabase(environment, async (database) => {
    if (!values.all && positionals.length === 0) return list(database);
    const site = siteOrDefaults(environment);
    const count = await (values.all
      ? releaseHeld(database, rollUpReleased(site))
      : releaseEach(database, site, positionals));
    console.log(`Released ${count} for the server to deliver.`);
  });
  return 0;
}

import { parseArgs } from "node:util";
import { chooseExport, exportOptions, exportUsage } from "~/cli/export-rows";
import { loadSite } from "~/cli/site-source";
import { type Settings, settingsFrom } from "~/domain/settings/schema";
import { revenueByAd, revenueColumns } from "~/server/modules/payments";
import { withExistingDatabase } from "~/server/platform/database/database";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "Write trials, sales and revenue per campaign and ad";
export const usage: string = `wolf-funnel revenue [--first-touch] [--format csv|jsonl] [--semicolon]

  --first-touch  Credit the ad that first brought a buyer, not the last one
${exportUsage}`;

/** Only the VAT rates come from the settings, so a mistake there must not stop a script. */
async function settingsOrDefaults(environment: Environment): Promise<Settings> {
  try {
    return (await loadSite(environment)).settings;
  } catch {
    process.stderr.write(
      "The settings cannot be read, so VAT is at the default rates. `wolf-funnel check` says why.\n",
    );
    return settingsFrom({});
  }
}

export async function run(args: string[], environment: Environment): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { ...exportOptions, "first-touch": { type: "boolean" } },
  });
  const write = chooseExport(values);
  const touch = values["first-touch"] ? "first" : "last";
  await withExistingDatabase(environment, async ({ read }) =>
    write(await revenueByAd(read, touch, await settingsOrDefaults(environment)), revenueColumns),
  );
  return 0;
}

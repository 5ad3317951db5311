import { parseArgs } from "node:util";
import { loadSite } from "~/cli/site-source";
import type { LaunchCheck } from "~/domain/launch-check/launch-check";
import type { Mode } from "~/domain/settings/schema";
import {
  checkSettings,
  describeFindings,
  howToPaste,
  settingsPath,
} from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "List what blocks going live, and how to settle it";
export const usage: string = `wolf-funnel check

Exits with 1 while anything blocks going live, in either mode. Warnings do not count.`;

function counted(count: number, noun: string): string {
  return `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
}

function verdict({ blockers, warnings }: LaunchCheck, mode: Mode, file: string): string {
  const tally = `${counted(blockers.length, "blocker")} and ${counted(warnings.length, "warning")}`;
  if (blockers.length > 0) {
    return `Not ready to go live: ${tally}. Only blockers have to be settled. Then run "wolf-funnel check" again.`;
  }
  const lastStep = mode === "live" ? "" : ` To do so, set "mode: live" in ${file}.`;
  return `Ready to go live: ${tally}.${lastStep}`;
}

export async function run(args: string[], environment: Environment): Promise<number> {
  parseArgs({ args });
  const site = await loadSite(environment);
  const file = settingsPath(environment);
  const check = checkSettings(site, environment);
  const findings = [
    ...describeFindings(check.blockers, "Blocker"),
    ...describeFindings(check.warnings, "Warning"),
  ];
  const advice = findings.length > 0 ? [howToPaste(file), ...findings] : [];
  console.log([...advice, verdict(check, site.settings.mode, file)].join("\n\n"));
  return check.blockers.length > 0 ? 1 : 0;
}

import { parseArgs } from "node:util";
import { recordCommand } from "~/cli/record-command";
import { loadComposedSite } from "~/cli/site-source";
import { isChallengeFlow } from "~/domain/delivery/flows";
import { leadsBeforeHold, type SubmissionFlag } from "~/domain/leads/hold";
import { amsterdamClock } from "~/domain/time/amsterdam-time";
import { challengeWaitlister } from "~/server/modules/challenge";
import { type HeldLead, listHeld, releaseThese, type Waitlister } from "~/server/modules/leads";
import { type Database, withExistingDatabase } from "~/server/platform/database/database";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export const summary: string = "List the leads held back for review, or release them";
export const usage: string = `wolf-funnel release [ADDRESS | ID]... [--all | --bursts]

  Without arguments it lists them and releases nothing.
  --bursts  Only those held because many came from one network address`;

const reasons: Record<SubmissionFlag, string> = {
  trap: "filled the hidden field",
  burst: `over ${leadsBeforeHold} a minute from one network address`,
  stranger: "gave an entrant's address from another browser",
};

async function list(database: Database): Promise<void> {
  const held = await listHeld(database.read);
  for (const { id, created_at, page, email, name, flag } of held) {
    console.log(
      [id, amsterdamClock(created_at), page, email, name, flag && `(${reasons[flag]})`].join("  "),
    );
  }
  console.log(
    held.length === 0
      ? "No leads are held back."
      : `\n${held.length} held back. Release with: wolf-funnel release ADDRESS, ID, --bursts or --all`,
  );
}

async function findEach(database: Database, wanted: string[]): Promise<HeldLead[]> {
  const held: HeldLead[][] = [];
  for (const one of wanted) {
    const found = await listHeld(database.read, { wanted: one });
    if (found.length === 0) {
      throw new OperatorError(
        `No lead is held back under "${one}", so nothing was released. wolf-funnel release lists them.`,
      );
    }
    held.push(found);
  }
  return held.flat();
}

/** Only an entry needs the settings, so a mistake in them keeps no other lead held. */
async function waitlisterFor(
  held: HeldLead[],
  environment: Environment,
): Promise<Waitlister | undefined> {
  if (!held.some((lead) => isChallengeFlow(lead.flow))) return undefined;
  const { site } = await loadComposedSite(environment).catch((error: unknown) => {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(
      `${error.message}\n\nNothing was released, because entries in the challenge need its capacity from the settings. Mend those, or release in the dashboard.`,
    );
  });
  return challengeWaitlister(site.settings);
}

export async function run(args: string[], environment: Environment): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { all: { type: "boolean" }, bursts: { type: "boolean" } },
    allowPositionals: true,
  });
  const isBulk = values.all || values.bursts;
  if (isBulk && positionals.length > 0) {
    const option = values.all ? "--all" : "--bursts";
    throw new OperatorError(`Give addresses or ids, or ${option}, but not both.`);
  }
  await withExistingDatabase(environment, async (database) => {
    if (!isBulk && positionals.length === 0) return list(database);
    const held = await (isBulk
      ? listHeld(database.read, values.bursts ? { flag: "burst" } : {})
      : findEach(database, positionals));
    const waitlist = await waitlisterFor(held, environment);
    const { released: count, waitlisted } = await releaseThese(database, held, waitlist);
    if (count > 0) await recordCommand(database, "leads.released", { count });
    console.log(`Released ${count} for the server to deliver.`);
    if (waitlisted > 0) {
      console.log(`The challenge is full, so ${waitlisted} of them went on the waiting list.`);
    }
  });
  return 0;
}

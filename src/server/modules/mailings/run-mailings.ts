import { stopMailingMails } from "~/server/modules/mail";
import type { Queries } from "~/server/platform/database/tables";
import type { Services } from "~/server/platform/services";
import { startWorkLoop, type WorkLoop } from "~/server/platform/work-loop";
import { endMailing } from "./change-state";
import { fanOut } from "./fan-out";
import { type Mailing, mailingFrom } from "./mailing";

const pollMs = 1000;

function begin(transaction: Queries, { id, revision }: Mailing): Promise<unknown> {
  return transaction
    .updateTable("mailings")
    .set({ state: "sending", added_up_to: 0 })
    .where("id", "=", id)
    .where("state", "=", "scheduled")
    .where("revision", "=", revision)
    .execute();
}

async function hasMailsLeft(db: Queries, id: string): Promise<boolean> {
  const left = await db
    .selectFrom("mails")
    .select("state")
    .where("series", "=", "mailing")
    .where("step", "=", id)
    .where("is_test", "=", 0)
    .where("state", "in", ["waiting", "queued"])
    .limit(1)
    .executeTakeFirst();
  return left !== undefined;
}

/** Takes each mailing that is due one step further. Returns true while there is more to do at once. */
export async function advanceMailings(
  services: Pick<Services, "database" | "site">,
): Promise<boolean> {
  const { database } = services;
  const due = await database.read
    .selectFrom("mailings")
    .selectAll()
    .where("state", "in", ["scheduled", "sending"])
    .where("send_at", "<=", Date.now())
    .orderBy("send_at")
    .execute();
  let hasMore = false;
  for (const mailing of due.map(mailingFrom)) {
    if (mailing.state === "scheduled") {
      await database.write((transaction) => begin(transaction, mailing));
      hasMore = true;
    } else if (mailing.addedUpTo !== null) {
      // Whoever is overtaken rests, or two instances would read the recipients again for every batch.
      if (await fanOut(services, mailing, mailing.addedUpTo)) hasMore = true;
    } else if (!(await hasMailsLeft(database.read, mailing.id))) {
      await database.write((transaction) => endMailing(transaction, mailing.id, "sent"));
    }
  }
  return hasMore;
}

/** Stopping a large mailing takes seconds. What a crash left of it would hold up the next for hours. */
async function finishStopping({ database }: Pick<Services, "database">): Promise<void> {
  const stopped = database.read.selectFrom("mailings").select("id").where("state", "=", "stopped");
  for (const { id } of await stopped.execute()) {
    if (await hasMailsLeft(database.read, id)) await stopMailingMails(database, id);
  }
}

/** Every instance runs this. All that it knows is in the database, so it carries on after a crash. */
export function startMailings(services: Services): WorkLoop {
  let hasStarted = false;
  return startWorkLoop(
    async () => {
      if (!hasStarted) await finishStopping(services);
      hasStarted = true;
      return (await advanceMailings(services)) ? 0 : pollMs;
    },
    (err) => services.log.error({ err }, "A mailing could not go on, and is tried again"),
  );
}

import type { Settings } from "~/domain/settings/schema";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { addDays, startOfMonth } from "~/domain/time/calendar";
import { readWatermark } from "~/server/modules/reports";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries } from "~/server/platform/database/tables";
import { writeInBatches } from "~/server/platform/database/write-in-batches";
import { forgetPerson, isUnpaidClick } from "./erase";

/** An answer is kept until it is delivered, because its copy in the outbox is found only through it. */
async function dropEvents(transaction: Queries, before: string, most: number): Promise<number> {
  const old = await transaction
    .selectFrom("events")
    .select(["sequence", "id", "type"])
    .where("day", "<", before)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("outbox")
            .select("outbox.id")
            .whereRef("message_id", "=", "events.id")
            .where("state", "in", ["pending", "sending"]),
        ),
      ),
    )
    .orderBy("day")
    .limit(most)
    .execute();
  const mark = await readWatermark(transaction, "events");
  const counted = old.filter(({ sequence }) => sequence <= mark);
  const answers = counted.filter(({ type }) => type === "flow").map(({ id }) => id);
  await transaction
    .deleteFrom("outbox")
    .where("message_id", "in", ["", ...answers])
    .execute();
  await transaction
    .deleteFrom("events")
    .where("sequence", "in", [0, ...counted.map(({ sequence }) => sequence)])
    .execute();
  return counted.length;
}

async function dropClicks(database: Database, before: string): Promise<number> {
  const unpaid = await database.reports
    .selectFrom("checkout_clicks")
    .select("id")
    .where("day", "<", before)
    .where(isUnpaidClick)
    .limit(20_000)
    .execute();
  for (const chunk of inChunks(
    unpaid.map(({ id }) => id),
    200,
  )) {
    await database.write((transaction) =>
      transaction.deleteFrom("checkout_clicks").where("id", "in", chunk).execute(),
    );
  }
  return unpaid.length;
}

/** The people who have no recent signup or payment, no delivery under way, and no draw to come. */
function expiredPeople(
  db: Queries,
  before: string,
  today: string,
  among?: number,
): Promise<{ id: number }[]> {
  const lastRound = addDays(startOfMonth(today), -1).slice(0, 7);
  return db
    .selectFrom("people")
    .select("id")
    .where("day", "<", before)
    .$call((query) => (among ? query.where("id", "=", among) : query))
    .where(({ not, or, exists, selectFrom, ref }) => {
      const person = ref("people.id");
      const reasons = [
        selectFrom("submissions")
          .select("person_id")
          .where("person_id", "=", person)
          .where("submissions.day", ">=", before),
        selectFrom("payments")
          .select("person_id")
          .where("person_id", "=", person)
          .where("payments.day", ">=", before),
        selectFrom("outbox")
          .select("person_id")
          .where("person_id", "=", person)
          .where("state", "in", ["pending", "sending"]),
        selectFrom("challenge_entries")
          .select("person_id")
          .where("person_id", "=", person)
          .where("round", ">=", lastRound),
      ];
      return not(or(reasons.map((reason) => exists(reason))));
    })
    .limit(5000)
    .execute();
}

async function dropPeople(database: Database, before: string, today: string): Promise<number> {
  const expired = await expiredPeople(database.reports, before, today);
  for (const { id } of expired) {
    await database.write(async (transaction) => {
      // They may have come back since the list was made.
      if ((await expiredPeople(transaction, before, today, id)).length === 0) return;
      const payments = transaction.selectFrom("payments").select("id").where("person_id", "=", id);
      await forgetPerson(
        transaction,
        id,
        (await payments.execute()).map((row) => row.id),
      );
    });
  }
  return expired.length;
}

/** Removes the addresses of buyers who never signed up, and the finished messages that hold them. */
async function dropPayers(database: Database, before: string): Promise<number> {
  const old = await database.reports
    .selectFrom("payments")
    .select(["id", "announced"])
    .where("person_id", "is", null)
    .where("email", "is not", null)
    .where("day", "<", before)
    .limit(200)
    .execute();
  if (old.length === 0) return 0;
  await database.write(async (transaction) => {
    await transaction
      .deleteFrom("outbox")
      .where(
        "message_id",
        "in",
        old.map(({ announced }) => announced ?? ""),
      )
      .where("state", "not in", ["pending", "sending"])
      .execute();
    await transaction
      .updateTable("payments")
      .set({ email: null })
      .where(
        "id",
        "in",
        old.map(({ id }) => id),
      )
      .execute();
  });
  return old.length;
}

/** Removes a share of what has outlived its period. Call it with the counts up to date. */
export async function applyRetention(
  database: Database,
  { eventDays, leadDays }: Settings["retention"],
): Promise<number> {
  const today = amsterdamDay(Date.now());
  let removed = 0;
  if (leadDays) {
    const before = addDays(today, -leadDays);
    removed += (await dropPeople(database, before, today)) + (await dropPayers(database, before));
  }
  if (eventDays) {
    const before = addDays(today, -eventDays);
    removed += await dropClicks(database, before);
    removed += await writeInBatches(
      database,
      (transaction, most) => dropEvents(transaction, before, most),
      { size: 200, atMost: 10_000 },
    );
  }
  return removed;
}

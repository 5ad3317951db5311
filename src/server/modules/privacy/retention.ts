import { type SelectQueryBuilder, sql } from "kysely";
import { checkoutMessageId } from "~/domain/delivery/webhook-payloads";
import type { Settings } from "~/domain/settings/schema";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { addDays, startOfMonth } from "~/domain/time/calendar";
import { isTrusted } from "~/server/modules/leads";
import { dropExposures } from "~/server/modules/outcomes";
import { isRolledUp } from "~/server/modules/reports";
import { forgetSubscriptionMessages } from "~/server/modules/subscriptions";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { writeInBatches } from "~/server/platform/database/write-in-batches";
import { forgetPerson, isUnpaidClick, lockForRemoval } from "./forget-person";

/** An answer is kept until it is delivered, because its copy in the outbox is found only through it. */
async function dropEvents(transaction: Queries, before: string, most: number): Promise<number> {
  const old = await transaction
    .selectFrom("events")
    .select(["sequence", "id", "type"])
    .where("day", "<", before)
    .where(isRolledUp("events"))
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
  const answers = old.filter(({ type }) => type === "flow").map(({ id }) => id);
  await transaction
    .deleteFrom("outbox")
    .where("message_id", "in", ["", ...answers])
    .execute();
  await transaction
    .deleteFrom("events")
    .where("sequence", "in", [0, ...old.map(({ sequence }) => sequence)])
    .execute();
  return old.length;
}

async function dropClicks(database: Database, before: string): Promise<number> {
  const unpaid = await database.reports
    .selectFrom("checkout_clicks")
    .select("id")
    .where("day", "<", before)
    .where(isUnpaidClick)
    // As with an answer, its message is found only through it.
    .where(sql<boolean>`not exists (
      select 1 from outbox
      where message_id = ${sql.lit(checkoutMessageId(""))} || checkout_clicks.id
        and state in ('pending', 'sending'))`)
    .limit(20_000)
    .execute();
  for (const chunk of inChunks(
    unpaid.map(({ id }) => id),
    200,
  )) {
    await database.write(async (transaction) => {
      const messages = chunk.map(checkoutMessageId);
      await transaction.deleteFrom("outbox").where("message_id", "in", messages).execute();
      await transaction.deleteFrom("checkout_clicks").where("id", "in", chunk).execute();
    });
  }
  return unpaid.length;
}

/** A winner has 30 days to reply, after which the round may be drawn again. */
const redrawDays = 60;

/** The people who have no recent signup or payment, no delivery under way, and no draw to come. */
function expiredPeople(
  db: Queries,
  before: string,
  today: string,
): SelectQueryBuilder<Tables, "people", object> {
  const lastRound = addDays(startOfMonth(today), -1).slice(0, 7);
  const settledRounds = db
    .selectFrom("draws")
    .select("round")
    .groupBy("round")
    .having((draw) => draw.fn.max("created_at"), "<", Date.parse(addDays(today, -redrawDays)));
  return db
    .selectFrom("people")
    .where("day", "<", before)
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
        selectFrom("challenge_entries")
          .innerJoin("submissions", "submissions.id", "submission_id")
          .select("challenge_entries.person_id")
          .where("challenge_entries.person_id", "=", person)
          .where("round", "not in", settledRounds)
          .where("struck_at", "is", null)
          .where(isTrusted),
      ];
      return not(or(reasons.map((reason) => exists(reason))));
    });
}

async function dropPeople(database: Database, before: string, today: string): Promise<number> {
  const expired = await expiredPeople(database.reports, before, today)
    .select(["id", "email_key as key"])
    .limit(5000)
    .execute();
  for (const { id, key } of expired) {
    await database.write(async (transaction) => {
      await lockForRemoval(transaction, key);
      // They may have come back since the list was made.
      const still = expiredPeople(transaction, before, today).select("id").where("id", "=", id);
      if (!(await still.executeTakeFirst())) return;
      const payments = transaction.selectFrom("payments").select("id").where("person_id", "=", id);
      await forgetPerson(
        transaction,
        { key, personId: id },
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
    const ids = old.map(({ id }) => id);
    await forgetSubscriptionMessages(transaction, ids, { onlyFinished: true });
    await transaction.updateTable("payments").set({ email: null }).where("id", "in", ids).execute();
  });
  return old.length;
}

/** How many people and events have outlived their period at a moment. */
export async function countExpired(
  db: Queries,
  { eventDays, leadDays }: Settings["retention"],
  now: number,
): Promise<{ people: number; events: number }> {
  const today = amsterdamDay(now);
  const count = sql<number>`count(*)`.as("count");
  const people = leadDays && expiredPeople(db, addDays(today, -leadDays), today).select(count);
  const events =
    eventDays &&
    db.selectFrom("events").where("day", "<", addDays(today, -eventDays)).select(count);
  return {
    people: people ? (await people.executeTakeFirstOrThrow()).count : 0,
    events: events ? (await events.executeTakeFirstOrThrow()).count : 0,
  };
}

/** Removes a share of what has outlived its period. Call it with the counts up to date. */
export async function applyRetention(
  database: Database,
  { eventDays, leadDays }: Settings["retention"],
  now: number = Date.now(),
): Promise<number> {
  const today = amsterdamDay(now);
  let removed = 0;
  if (leadDays) {
    const before = addDays(today, -leadDays);
    removed += (await dropPeople(database, before, today)) + (await dropPayers(database, before));
  }
  if (eventDays) {
    const before = addDays(today, -eventDays);
    removed += (await dropClicks(database, before)) + (await dropExposures(database, before));
    removed += await writeInBatches(
      database,
      (transaction, most) => dropEvents(transaction, before, most),
      { size: 200, atMost: 10_000 },
    );
  }
  return removed;
}

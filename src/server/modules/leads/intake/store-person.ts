import { emailKey } from "~/domain/leads/fields/email";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";

export interface Person {
  id: number;
  /** Most are, and then there is no earlier signup, consent or variant to look up. */
  isNew: boolean;
}

interface Row {
  email_key: string;
  created_at: number;
  day: string;
}

const insertPerson = prepared((db, row: Row) =>
  db
    .insertInto("people")
    .values(row)
    .onConflict((conflict) => conflict.column("email_key").doNothing())
    .returning("id"),
);

// An update that changes nothing returns a known person and locks them, unless they were just erased.
const upsertPerson = prepared((db, row: Row) =>
  db
    .insertInto("people")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column("email_key")
        .doUpdateSet((known) => ({ counted: known.ref("people.counted") })),
    )
    .returning("id"),
);

/** The person with this address, whom nobody else can change until the transaction ends. */
export async function storePerson(
  transaction: Queries,
  email: string,
  at: number,
): Promise<Person> {
  const row = { email_key: emailKey(email), created_at: at, day: amsterdamDay(at) };
  const [added] = await insertPerson(transaction, row);
  const [person] = added ? [added] : await upsertPerson(transaction, row);
  if (!person) throw new Error("The database returned no person.");
  return { id: person.id, isNew: added !== undefined };
}

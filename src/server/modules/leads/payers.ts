import { sql } from "kysely";
import type { Queries } from "~/server/platform/database/tables";
import { isPaidUnder, wordsOf } from "./search-words";

const mostBuyers = 10;

/** The addresses under which these people have paid. */
export function payingAddressesOf(
  db: Queries,
  people: number[],
): Promise<{ person_id: number | null; email: string | null }[]> {
  return db
    .selectFrom("payments")
    .select(["person_id", "email"])
    .distinct()
    .where("person_id", "in", [0, ...people])
    .where("email", "is not", null)
    .orderBy("email")
    .execute();
}

/** The first few addresses that match, of customers who never signed up and so are in no list. */
export async function findBuyers(db: Queries, text: string | undefined): Promise<string[]> {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const buyers = await db
    .selectFrom("payments")
    .select(sql<string>`lower(email)`.as("address"))
    .distinct()
    .where("person_id", "is", null)
    .where((row) => row.and(words.map(isPaidUnder)))
    .orderBy("address")
    .limit(mostBuyers)
    .execute();
  return buyers.map(({ address }) => address);
}

import type { Database } from "./database/database";
import type { Queries } from "./database/tables";
import type { SecretName } from "./database/tables/platform";

export async function readSecret(db: Queries, name: SecretName): Promise<string | undefined> {
  const query = db.selectFrom("secrets").select("value").where("name", "=", name);
  return (await query.executeTakeFirst())?.value;
}

/** Stores the candidate unless the name is taken, and returns the value that holds. */
export async function keepSecret(
  database: Database,
  name: SecretName,
  candidate: string,
): Promise<string> {
  const known = await readSecret(database.read, name);
  if (known !== undefined) return known;
  return database.write(async (transaction) => {
    await transaction
      .insertInto("secrets")
      .values({ name, value: candidate })
      .onConflict((conflict) => conflict.column("name").doNothing())
      .execute();
    return (await readSecret(transaction, name)) ?? candidate;
  });
}

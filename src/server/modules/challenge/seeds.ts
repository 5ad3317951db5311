import type { Database } from "~/server/platform/database/database";
import { hashUnder, keyedHash } from "~/server/platform/database/keyed-hash";
import { readSecret } from "~/server/platform/secrets";
import { commitmentTo } from "./lottery";

/**
 * A seed follows from the database's own key, so it is fixed before anyone enters, and restoring a
 * backup gives no second throw.
 */
export async function seedOf(database: Database, round: string, number: number): Promise<string> {
  const key = await readSecret(database.read, "access_key");
  const hash = key ? hashUnder(key) : (await database.write(keyedHash)).hash;
  return Buffer.from(hash("draw", `${round} ${number}`), "base64url").toString("hex");
}

/** The hash of the seed of each draw so far, and of the next. Null where another seed was used. */
export async function readCommitments(
  database: Database,
  round: string,
): Promise<(string | null)[]> {
  const draws = await database.read
    .selectFrom("draws")
    .select("seed")
    .where("round", "=", round)
    .orderBy("number")
    .execute();
  const commitments = [...draws, undefined].map(async (draw, index) => {
    const seed = await seedOf(database, round, index + 1);
    return draw && draw.seed !== seed ? null : commitmentTo(seed);
  });
  return Promise.all(commitments);
}

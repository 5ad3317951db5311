import { Kysely, sql } from "kysely";
import { OperatorError } from "~/server/operator-error";
import type { Connected } from "./engine";
import { appliedMigrations, migrate } from "./migrate";
import { openPostgres } from "./postgres";
import { cannotOpenPostgres, postgresName } from "./postgres-errors";
import type { Queries, Tables } from "./tables";

/** In another encoding, a name with an emoji would be a lead that cannot be stored. */
async function requireUnicode(db: Queries): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

export async function connectPostgres(url: string, isCommand: boolean): Promise<Connected> {
  const migrating = openPostgres(url, { isPatient: true });
  const db = new Kysely<Tables>({ dialect: migrating.dialect });
  try {
    await requireUnicode(db);
    if (isCommand && (await appliedMigrations(db)).length === 0) {
      throw new OperatorError(
        `The PostgreSQL database ${postgresName(url)} holds no funnel. Start the funnel first, or correct DATABASE_URL.`,
      );
    }
    await migrate(db, migrating);
  } catch (error) {
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    throw cannotOpenPostgres(url, error);
  } finally {
    await db.destroy();
  }
  const engine = openPostgres(url, { isPatient: isCommand });
  return { db: new Kysely<Tables>({ dialect: engine.dialect }), engine };
}

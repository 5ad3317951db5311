import { Kysely, type Logger, sql } from "kysely";
import { OperatorError } from "~/server/platform/operator-error";
import type { Connected, OpenOptions } from "./engine";
import { errorCode } from "./error-code";
import { appliedMigrations, hasPending, migrate } from "./migrate";
import { openPostgres } from "./postgres";
import type { Queries, Tables } from "./tables";

const unreachable = "the server cannot be reached";
const causes: Record<string, string> = {
  ECONNREFUSED: unreachable,
  EHOSTUNREACH: unreachable,
  ENETUNREACH: unreachable,
  ETIMEDOUT: unreachable,
  ENOTFOUND: "the host name is unknown",
  EAI_AGAIN: "the host name cannot be looked up",
  "28P01": "the user name or password is wrong",
  "3D000": "the server has no such database, so create it first",
};

/** The address without the user, the password and the parameters, which may hold one too. */
function postgresName(url: string): string {
  const { host, pathname } = new URL(url);
  return host + pathname;
}

function cannotOpenPostgres(url: string, error: Error): OperatorError {
  const code = errorCode(error);
  const cause = causes[code] ?? (/timeout/.test(error.message) ? unreachable : error.message);
  return new OperatorError(
    `Cannot open the PostgreSQL database ${postgresName(url)}: ${cause}${code === error.name ? "" : ` (${code})`}. DATABASE_URL chooses it.`,
  );
}

/** In another encoding, a name with an emoji would be a lead that cannot be stored. */
async function requireUnicode(db: Queries): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

export async function connectPostgres(
  url: string,
  options: OpenOptions,
  log: Logger,
): Promise<Connected> {
  const { mustExist, mustBeMigrated, asItIs } = options;
  const migrating = openPostgres(url, { noStatementTimeout: true, writesAlone: true });
  const db = new Kysely<Tables>({ dialect: migrating.dialect });
  let isNew: boolean;
  try {
    await requireUnicode(db);
    const applied = await appliedMigrations(db);
    isNew = applied.length === 0;
    if (mustExist && isNew) {
      throw new OperatorError(
        `The PostgreSQL database ${postgresName(url)} holds no funnel. Start the funnel first, or correct DATABASE_URL.`,
      );
    }
    if (mustBeMigrated && hasPending(applied)) {
      throw new OperatorError(
        `The PostgreSQL database ${postgresName(url)} is from an older version of wolf-funnel and was left untouched. Make the backup with the version that is running.`,
      );
    }
    if (!asItIs) await migrate(db, migrating, applied);
  } catch (error) {
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    throw cannotOpenPostgres(url, error);
  } finally {
    await db.destroy();
  }
  const engine = openPostgres(url, options);
  return { db: new Kysely<Tables>({ dialect: engine.dialect, log }), engine, isNew };
}

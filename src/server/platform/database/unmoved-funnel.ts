import { existsSync } from "node:fs";
import type { Environment } from "~/server/platform/environment";
import { sqliteFile } from "./sqlite";
import type { Queries } from "./tables";

/** A warning for an operator who set `DATABASE_URL` without moving the leads. */
export async function unmovedFunnelWarning(
  db: Queries,
  { databaseUrl, dataDir }: Environment,
): Promise<string | undefined> {
  const file = sqliteFile(dataDir);
  if (!databaseUrl || !existsSync(file)) return undefined;
  if (await db.selectFrom("people").select("id").limit(1).executeTakeFirst()) return undefined;
  return `PostgreSQL holds no leads, and the funnel in ${file} is not in use. To bring it along, stop now and run "wolf-funnel move-to-postgres".`;
}

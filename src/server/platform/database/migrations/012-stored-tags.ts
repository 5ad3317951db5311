import { type Kysely, type RawBuilder, sql } from "kysely";
import { utmKeys } from "~/domain/visits/attribution";
import { cleanTag } from "~/domain/visits/tag-value";
import { inChunks } from "~/server/platform/database/in-chunks";
import { builders, required } from "./schema-parts";

const touchColumns = utmKeys.flatMap((key) => [`first_${key}`, `last_${key}`]);

const tagColumns = {
  submissions: touchColumns,
  checkout_clicks: touchColumns,
  payments: touchColumns,
  events: ["utm_campaign", "utm_content"],
  daily_counts: ["campaign", "ad"],
};

/** What a column was meant to hold. It can be used while `tag_fixes` exists. */
export function meant(column: string): RawBuilder<string> {
  const stored = sql.ref(column);
  return sql`coalesce((select meant from tag_fixes where garbled = ${stored}), ${stored})`;
}

/** Adds the garbled values in these columns to `tag_fixes`, and returns the columns that have any. */
async function findGarbled(
  db: Kysely<unknown>,
  table: string,
  columns: string[],
): Promise<string[]> {
  const { rows } = await sql<Record<string, string | null>>`
    select distinct ${sql.join(columns.map(sql.ref))} from ${sql.table(table)}`.execute(db);
  const isGarbled = (value: string): boolean => cleanTag(value) !== value;
  const found = columns.map((column) =>
    [...new Set(rows.map((row) => row[column] ?? ""))].filter(isGarbled),
  );
  for (const chunk of inChunks([...new Set(found.flat())], 200)) {
    const fixes = chunk.map((value) => sql`(${value}, ${cleanTag(value)})`);
    await sql`insert into tag_fixes values ${sql.join(fixes)} on conflict do nothing`.execute(db);
  }
  return columns.filter((_, index) => found[index]?.length);
}

/**
 * Stored tags may hold a click id, an unfilled macro or a second encoding. They get what an arrival
 * would give today. Counts have them in their key, so `copyCounts` has to add those up anew.
 */
export async function cleanStoredTags(
  db: Kysely<unknown>,
  copyCounts: () => Promise<void>,
): Promise<void> {
  await builders(db)
    .table("tag_fixes")
    .addColumn("garbled", "text", (column) => column.primaryKey())
    .addColumn("meant", "text", required)
    .execute();
  for (const [table, columns] of Object.entries(tagColumns)) {
    const garbled = await findGarbled(db, table, columns);
    for (const column of table === "daily_counts" ? [] : garbled) {
      await sql`update ${sql.table(table)} set ${sql.ref(column)} = nullif(${meant(column)}, '')
        where ${sql.ref(column)} in (select garbled from tag_fixes)`.execute(db);
    }
  }
  await copyCounts();
  await db.schema.dropTable("tag_fixes").execute();
}

import { type SpendHints, type SpendLayout, spendFields } from "~/domain/reports/spend";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { findColumns, plainHeading } from "./reading/headings";

export function readRemembered(db: Queries): Promise<NonNullable<SpendHints["remembered"]>> {
  return db.selectFrom("spend_headings").selectAll().orderBy("heading").execute();
}

/** What the operator picked for a file takes the place of all that was remembered of its headings. */
export async function rememberHeadings(
  database: Database,
  { headings, columns }: SpendLayout,
): Promise<void> {
  const names = headings.map(plainHeading);
  const ours = findColumns(headings, {});
  const picked = spendFields.flatMap((field) => {
    const heading = names[columns[field] ?? -1];
    return heading && columns[field] !== ours[field] ? [{ heading, field }] : [];
  });
  await database.write(async (transaction) => {
    await transaction.deleteFrom("spend_headings").where("heading", "in", names).execute();
    if (picked.length > 0) await transaction.insertInto("spend_headings").values(picked).execute();
  });
}

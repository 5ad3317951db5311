import { type Compilable, type RawBuilder, sql } from "kysely";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";
import { variantName } from "./runs";

/** The variant's name by that of its experiment, as `{ kop: "b" }`. */
type Variants = Record<string, string>;

interface Seen {
  experiment: string;
  number: number;
  variants: string;
  variant: number;
  created_at: number;
}

const seenColumns = ["experiment", "number", "variants", "variant", "created_at"] as const;

/** Of each experiment, the first view in the latest run that they were in. */
function variantsIn(rows: Seen[]): Variants {
  const deciding = rows.toSorted((a, b) => a.number - b.number || b.created_at - a.created_at);
  return Object.fromEntries(
    deciding.map(({ experiment, variants, variant }) => [
      experiment,
      variantName(variants, variant),
    ]),
  );
}

// A submission that is held back may be anyone's, so it does not make its browser theirs.
const browsers = sql<{ person_id: number; session_id: string }>`(
  select person_id, session_id from submissions where flag is null or released_at is not null
  union all select person_id, session_id from payments)`.as("browsers");

function seenIn(db: Queries, sessions: RawBuilder<string>): Compilable<Seen> {
  return db
    .selectFrom("exposures")
    .innerJoin("experiment_runs", "experiment_runs.id", "run_id")
    .select(seenColumns)
    .where("session_id", "in", sql<string>`(${sessions})`);
}

const readOfBrowser = prepared((db, { session }: { session: string }) =>
  seenIn(db, sql`${session}`),
);

const readOfPerson = prepared((db, { session, person }: { session: string; person: number }) =>
  seenIn(
    db,
    sql`select session_id from ${browsers} where person_id = ${person} union all select ${session}`,
  ),
);

/** The variants that a visitor is in, in this browser or in any of this person's. */
export async function variantsOf(
  db: Queries,
  { sessionId, personId }: { sessionId?: string | null; personId?: number | null },
): Promise<Variants> {
  const session = sessionId ?? "";
  const seen = personId
    ? readOfPerson(db, { session, person: personId })
    : readOfBrowser(db, { session });
  return variantsIn(await seen);
}

/** The variants of each of these people who is in any. */
export async function variantsOfPeople(
  db: Queries,
  personIds: number[],
): Promise<Map<number, Variants>> {
  const rows = await db
    .selectFrom(browsers)
    .innerJoin("exposures", "exposures.session_id", "browsers.session_id")
    .innerJoin("experiment_runs", "experiment_runs.id", "run_id")
    .select(["person_id", ...seenColumns])
    .where("person_id", "in", [0, ...personIds])
    .execute();
  const byPerson = new Map<number, Seen[]>();
  for (const row of rows)
    byPerson.set(row.person_id, [...(byPerson.get(row.person_id) ?? []), row]);
  return new Map([...byPerson].map(([person, seen]) => [person, variantsIn(seen)]));
}

import { type RawBuilder, sql } from "kysely";

/** Of a submission: not held back as a suspected bot. */
export const isTrusted: RawBuilder<boolean> = sql`(flag is null or released_at is not null)`;

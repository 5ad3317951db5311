import { type RawBuilder, sql } from "kysely";

/** True for a submission that is not held back as a suspected bot. */
export const isTrusted: RawBuilder<boolean> = sql`(flag is null or released_at is not null)`;

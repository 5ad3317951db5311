import { type RawBuilder, sql } from "kysely";

/** True for a submission that is not held back. */
export const isTrusted: RawBuilder<boolean> = sql`(flag is null or released_at is not null)`;

/** True for a held submission that may be a lost lead. A stranger's is none: its person is known. */
export const awaitsReview: RawBuilder<boolean> = sql`(flag is not null and released_at is null and flag != 'stranger')`;

import { sql } from "kysely";
import { onPostgres } from "./storage";

/** Makes inserts into a table fail with that message, until the returned function is called. */
export async function refuseInserts({ read }, table: string, message = "refused") {
  const run = (text: string) => sql.raw(text).execute(read);
  const trigger = `create trigger refuse before insert on ${table}`;
  await run(
    onPostgres
      ? `create function refuse() returns trigger language plpgsql as $$ begin raise '${message}'; end $$;
        ${trigger} execute function refuse()`
      : `${trigger} begin select raise(abort, '${message}'); end`,
  );
  return () => run(onPostgres ? "drop function refuse cascade" : "drop trigger refuse");
}

import type { Compilable, CompiledQuery } from "kysely";
import type { Queries } from "./tables";

/** Stands in a compiled query where a value will come. */
class Slot {
  constructor(readonly name: string) {}
}

/**
 * For the few queries that every lead runs: building one takes Kysely longer than running it takes
 * SQLite, so it is built once. `build` must not look at the values, and every call has the same keys.
 */
export function prepared<Values extends object, Row = unknown>(
  build: (db: Queries, values: Values) => Compilable<Row>,
): (db: Queries, values: Values) => Promise<Row[]> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, values) => {
    const executor = db.getExecutor();
    let query = byDialect.get(executor.adapter);
    if (!query) {
      const slots = Object.keys(values).map((name) => [name, new Slot(name)]);
      query = build(db, Object.fromEntries(slots)).compile();
      byDialect.set(executor.adapter, query);
    }
    const parameters = query.parameters.map((part) =>
      part instanceof Slot ? values[part.name as keyof Values] : part,
    );
    return (await executor.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

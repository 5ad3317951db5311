import type { LogEvent } from "kysely";
import { errorCode } from "./error-code";

/** Why the database cannot take a lead. Each kind is also a kind of problem, with its wording. */
export interface Fault {
  kind: "databaseDamaged" | "databaseMissing" | "diskFull" | "databaseDown";
  code: string;
}

/** By SQLite's result codes and PostgreSQL's error codes. */
const patterns: [Fault["kind"], RegExp][] = [
  ["databaseDamaged", /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/],
  ["databaseMissing", /^(SQLITE_READONLY_DBMOVED|3D000|42P01)/],
  ["diskFull", /^(SQLITE_FULL|SQLITE_IOERR_WRITE|ENOSPC|EDQUOT|53100)/],
];

export function faultOf(error: unknown): Fault {
  const code = errorCode(error);
  return { kind: patterns.find(([, pattern]) => pattern.test(code))?.[0] ?? "databaseDown", code };
}

/** A nearly full disk still takes a small write, while it refuses a lead. */
const fullForMs = 3000;

interface FaultMemory {
  /** For Kysely's `log`, which sees every query that fails. */
  log(event: LogEvent): void;
  /** A fault that queries have met, and that a probe may miss. Damage stays until a restart. */
  recall(): Fault | undefined;
}

export function rememberFaults(): FaultMemory {
  let damage: Fault | undefined;
  let full: { fault: Fault; until: number } | undefined;
  return {
    log(event): void {
      if (event.level !== "error") return;
      const fault = faultOf(event.error);
      if (fault.kind === "databaseDamaged") damage = fault;
      if (fault.kind === "diskFull") full = { fault, until: performance.now() + fullForMs };
    },
    recall: () => damage ?? (full && performance.now() < full.until ? full.fault : undefined),
  };
}

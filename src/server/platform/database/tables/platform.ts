import type { ProblemKind } from "~/domain/problems/problems";

/** What needs the operator, shared by every instance. */
interface ProblemsTable {
  kind: ProblemKind;
  /** Empty unless it concerns one destination. */
  destination: string;
  /** Something that happened, a state of one process, or a state found in the database. */
  origin: "reported" | "raised" | "measured";
  /** The values for its sentences, as JSON. */
  details: string;
  count: number;
  first_at: number;
  last_at: number;
  alerted_at: number;
  alerted_count: number;
}

/** The key of all keyed hashes, the hashes of what was generated, and the mark of a demo. */
export type SecretName = "access_key" | "access_code" | "admin_password" | "demo";

/** Wrong access codes or passwords from one network address. */
interface AccessFailuresTable {
  address_hash: string;
  failures: number;
  /** When they are forgotten, and a lockout ends. */
  expires_at: number;
}

export interface PlatformTables {
  problems: ProblemsTable;
  secrets: { name: SecretName; value: string };
  access_failures: AccessFailuresTable;
  write_probe: { id: number; written_at: number };
}

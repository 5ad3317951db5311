export { moveToPostgres } from "./move-to-postgres";
export { type Consequences, restoreBackup } from "./restore-backup";
export { writeBackup } from "./write-backup";

export { moveToPostgres } from "./move-to-postgres";
export { restoreBackup } from "./restore-backup";
export { writeBackup } from "./write-backup";

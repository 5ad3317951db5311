import { closeSync, cpSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { startFunnel, temporaryFolder } from "../../tests/support/funnel-process";

/** A copy of a year's demo with 20 events per lead. Generating takes minutes, so it is kept a day. */
export async function demoFolder(leads: number): Promise<string> {
  const shelf = resolve("bench/data", String(leads));
  const kept = join(shelf, amsterdamDay(Date.now()));
  if (!existsSync(kept)) {
    rmSync(shelf, { recursive: true, force: true });
    const args = ["demo", "--leads", String(leads), "--days", "365", "--keep", `${kept}-new`];
    await (await startFunnel({ args })).stop();
    renameSync(`${kept}-new`, kept);
  }
  const copy = temporaryFolder();
  cpSync(kept, copy, { recursive: true });
  // Or the first commit of the measurement would wait for the whole copy to reach the disk.
  const file = openSync(join(copy, "funnel.sqlite"), "r+");
  fsyncSync(file);
  closeSync(file);
  return copy;
}

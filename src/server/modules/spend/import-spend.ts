import type { SpendHints } from "~/domain/reports/spend";
import type { Database } from "~/server/platform/database/database";
import { createQueue } from "~/server/platform/queue";
import { closeImport, keepImport, loadImport, type PendingImport } from "./pending-imports";
import { previewSpend } from "./preview-spend";
import { readInThread } from "./read-in-thread";
import type { SpendReading } from "./reading/read-spend-file";
import { readRemembered, rememberHeadings } from "./remembered-headings";
import { savePackedSpend } from "./save-spend";
import { inSpendTurn } from "./spend-turn";

/** The stored cents that the preview named, and what the operator chose to do with them. */
export interface Confirmation {
  replaced: number;
  /** Present if the unmatched spend is to go as well. */
  unmatched?: number;
}

/** Two files at once would double the memory. */
const imports = createQueue();
/** The preview, a reload and the save all need the same reading, which can take seconds. */
let latest: { asked: string; reading: SpendReading } | undefined;

async function read(
  database: Database,
  pending: PendingImport,
  given: SpendHints,
  uploaded?: Buffer,
): Promise<SpendReading | undefined> {
  const hints = { ...given, remembered: await readRemembered(database.read) };
  const asked = JSON.stringify([pending.id, hints]);
  if (latest?.asked === asked) return latest.reading;
  latest = undefined;
  const bytes = uploaded ?? (await loadImport(database.read, pending));
  if (!bytes) return undefined;
  latest = { asked, reading: await readInThread(bytes, hints) };
  return latest.reading;
}

/** Keeps an upload, and reads it ahead of its preview. The bytes cannot be used afterwards. */
export function startImport(
  database: Database,
  name: string,
  bytes: Buffer,
): Promise<PendingImport> {
  return imports.run(async () => {
    const pending = await keepImport(database, name, bytes);
    await read(database, pending, {}, bytes);
    return pending;
  });
}

/** Undefined when the file is no longer there. */
export function readImport(
  database: Database,
  pending: PendingImport,
  hints: SpendHints,
): Promise<SpendReading | undefined> {
  return imports.run(() => read(database, pending, hints));
}

/** Returns the number of rows, or undefined if saving would now do other than the preview said. */
export function finishImport(
  database: Database,
  pending: PendingImport,
  hints: SpendHints,
  confirmed: Confirmation,
): Promise<number | undefined> {
  return imports.run(async () => {
    const file = await read(database, pending, hints);
    if (!file || "cause" in file) return undefined;
    const isSaved = await inSpendTurn(database, async (own) => {
      const { replaced, unmatched } = await previewSpend(own.reports, file.platform, file.spend);
      const replacesUnmatched = confirmed.unmatched !== undefined;
      if (replaced.cents !== confirmed.replaced) return false;
      if (replacesUnmatched && unmatched.cents !== confirmed.unmatched) return false;
      await savePackedSpend(own, file.platform, file.spend, { replacesUnmatched });
      if (hints.columns && file.layout) await rememberHeadings(own, file.layout);
      return true;
    });
    if (!isSaved) return undefined;
    latest = undefined;
    await closeImport(database, pending);
    return file.rows;
  });
}

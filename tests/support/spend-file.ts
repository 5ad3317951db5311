import { addDays } from "~/domain/time/calendar";
import { readSpendFile } from "~/server/modules/spend/reading/read-spend-file";

/** Reads text or bytes, and writes the packed lines out. A refusal comes without its layout. */
export async function readLines(file, hints = {}) {
  const { layout, ...reading } = await readSpendFile(Buffer.from(file), hints);
  if ("cause" in reading) return reading;
  const { ads, lines: packed } = reading.spend;
  const lines = [...packed.ad].map((ad, line) => ({
    ...ads[ad],
    from: addDays("1970-01-01", packed.first[line]),
    to: addDays("1970-01-01", packed.last[line]),
    cents: packed.cents[line],
  }));
  return { ...reading, layout, lines, cents: lines.reduce((sum, line) => sum + line.cents, 0) };
}

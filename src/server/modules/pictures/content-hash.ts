import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";

const digits = 20;
const sliceBytes = 1_000_000;

/** In slices, so that visitors get their turn in between. */
export async function hashUpload(bytes: Uint8Array): Promise<string> {
  const hash = createHash("sha256");
  for (let start = 0; start < bytes.length; start += sliceBytes) {
    hash.update(bytes.subarray(start, start + sliceBytes));
    await nextTurn();
  }
  return hash.digest("hex").slice(0, digits);
}

/** Never that of an upload, which has other renditions. */
export function hashFile(bytes: Uint8Array): string {
  return createHash("sha256").update("file").update(bytes).digest("hex").slice(0, digits);
}

import { createHash } from "node:crypto";
import type { PictureReference } from "~/domain/pictures/reference";

/** A file and an upload have different renditions, so the same content must not share an address. */
export function contentHash(bytes: Uint8Array, origin: PictureReference["origin"]): string {
  return createHash("sha256").update(origin).update(bytes).digest("hex").slice(0, 20);
}

import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import { parseReference } from "~/domain/pictures/reference";
import { maxImageBytes } from "./locate-pictures";
import { mediaCache } from "./media-cache";
import { findFile } from "./picture-files";
import { readRendition } from "./read-rendition";

/**
 * A file under `images` as it is now, which may be newer than the settings that name it. A JPEG
 * may come from a phone and say where it was taken, so a copy without metadata takes its place.
 */
export async function readImageFile(
  reference: string,
): Promise<{ bytes: Buffer; extension: string } | undefined> {
  const { hash = "", kind, size } = parseReference(reference) ?? {};
  const path = findFile(hash)?.path;
  if (!path) return undefined;
  const extension = extname(path).toLowerCase();
  if (kind === "jpg" && size) {
    const name = "share.jpg";
    const copy = await mediaCache.get(`${hash}/${name}`, () =>
      readRendition(undefined, hash, name),
    );
    return copy && { bytes: Buffer.from(copy), extension };
  }
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile() || file.size > maxImageBytes) return undefined;
  const bytes = await readFile(path).catch(() => undefined);
  return bytes && { bytes, extension };
}

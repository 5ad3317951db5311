import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import { parseReference } from "~/domain/pictures/reference";
import { maxImageBytes } from "./locate-pictures";
import { findFile } from "./picture-files";

/** A file under `images` as it is now, which may be newer than the settings that name it. */
export async function readImageFile(
  reference: string,
): Promise<{ bytes: Buffer; extension: string } | undefined> {
  const path = findFile(parseReference(reference)?.hash ?? "")?.path;
  if (!path) return undefined;
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile() || file.size > maxImageBytes) return undefined;
  const bytes = await readFile(path).catch(() => undefined);
  return bytes && { bytes, extension: extname(path).toLowerCase() };
}

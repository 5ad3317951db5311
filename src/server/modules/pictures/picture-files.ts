import { readFileSync } from "node:fs";
import type { PictureKind, PictureReference } from "~/domain/pictures/reference";
import { hashFile } from "./content-hash";
import { inspectSync } from "./convert";
import { judgePicture } from "./judge-picture";

export interface PictureFile {
  path: string;
  /** By its extension. */
  kind: PictureKind;
  /** Changes when the file is replaced. */
  stamp: string;
}

/** The files that the settings file has named, by path. No other file is ever served. */
const known = new Map<string, { stamp: string; picture: PictureReference }>();

/** A file that may not be read counts as damaged, which under `images` does not stop a start. */
function readIfAllowed(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch {
    return Buffer.alloc(0);
  }
}

/** Reads the file only if it is new or has been replaced. */
export function registerFile({ path, kind, stamp }: PictureFile): PictureReference {
  const earlier = known.get(path);
  if (earlier?.stamp === stamp) return earlier.picture;
  const bytes = readIfAllowed(path);
  const judged = judgePicture(bytes, inspectSync(bytes));
  const size = typeof judged === "string" ? undefined : judged.size;
  const picture: PictureReference = { origin: "file", hash: hashFile(bytes), kind, size };
  known.set(path, { stamp, picture });
  return picture;
}

export function findFile(hash: string): { path: string; picture: PictureReference } | undefined {
  for (const [path, { picture }] of known) if (picture.hash === hash) return { path, picture };
  return undefined;
}

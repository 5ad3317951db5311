import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { PictureKind, PictureReference, Size } from "~/domain/pictures/reference";
import { fittedSize } from "~/domain/pictures/renditions";
import { contentHash } from "./content-hash";

export interface PictureFile {
  path: string;
  kind: PictureKind;
  /** Changes when the file is replaced. */
  stamp: string;
}

/** The files that the settings file has named, by path. No other file is ever served. */
const known = new Map<string, { stamp: string; picture: PictureReference }>();

const measuringScript = `
  const [library, ...paths] = process.argv.slice(1);
  const sharp = require(library);
  const sizes = paths.map((path) => sharp(path).metadata().then((found) => found.autoOrient, () => null));
  Promise.all(sizes).then((all) => console.log(JSON.stringify(all)));
`;

/** Settings are read synchronously and sharp only answers later, so another process waits for it. */
function measure(paths: string[]): (Size | null)[] {
  const library = createRequire(import.meta.url).resolve("sharp");
  const args = ["-e", measuringScript, library, ...paths];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", timeout: 30_000 }));
}

/** Reads those that are new or have been replaced, and returns the references by path. */
export function registerFiles(files: PictureFile[]): Map<string, PictureReference | undefined> {
  const fresh = files.filter(({ path, stamp }) => known.get(path)?.stamp !== stamp);
  const sizes = fresh.length > 0 ? measure(fresh.map(({ path }) => path)) : [];
  for (const [index, { path, kind, stamp }] of fresh.entries()) {
    const size = sizes[index] ? fittedSize(sizes[index], kind === "svg") : undefined;
    const hash = contentHash(readFileSync(path), "file");
    known.set(path, { stamp, picture: { origin: "file", hash, kind, size } });
  }
  return new Map(files.map(({ path }) => [path, known.get(path)?.picture]));
}

export function findFile(hash: string): { path: string; picture: PictureReference } | undefined {
  for (const [path, { picture }] of known) if (picture.hash === hash) return { path, picture };
  return undefined;
}

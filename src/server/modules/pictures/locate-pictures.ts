import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import type { Key, WrittenTree } from "~/domain/content/documents";
import { picturesIn, replacePictures } from "~/domain/pictures/picture-keys";
import { formatReference, isUpload, pictureKinds } from "~/domain/pictures/reference";
import { maxPictureBytes } from "~/domain/pictures/refusals";
import { type PictureFile, registerFile } from "./picture-files";

/** A file under `images` is also served as it is, so it must be light. */
export const maxImageBytes = 2_000_000;

export interface LocatedPictures {
  /** With a reference in place of each path. A picture with a mistake is left out. */
  values: WrittenTree;
  mistakes: { key: string; problem: string }[];
  /** Changes when one of the files is replaced. */
  files: string;
}

function isImage(key: Key): boolean {
  return key[0] === "images";
}

/** The file, or why it cannot be a picture. */
function inspect(path: string, key: Key): PictureFile | string {
  const extension = extname(path).toLowerCase().slice(1).replace("jpeg", "jpg");
  const kind = pictureKinds.find((known) => known === extension);
  if (!kind) return "expected a PNG, JPEG, WebP, AVIF, GIF or SVG file.";
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) return `there is no file at ${path}.`;
  if (isImage(key) && file.size > maxImageBytes) {
    return "the image is over 2 MB, which would slow down the page.";
  }
  if (file.size > maxPictureBytes) return "the picture is over 20 MB.";
  return { path, kind, stamp: `${file.size}@${file.mtimeMs}` };
}

/** Turns the paths in the settings file, which start from its folder, into references. */
export function locatePictures(written: WrittenTree, folder: string): LocatedPictures {
  const inspected = new Map(
    picturesIn(written)
      .filter(({ value }) => !isUpload(value.trim()))
      .map(({ key, value }) => [key.join("."), inspect(resolve(folder, value.trim()), key)]),
  );
  const files = [...inspected.values()].filter((file) => typeof file !== "string");
  const pictures = new Map(files.map((file) => [file.path, registerFile(file)]));
  const mistakes: LocatedPictures["mistakes"] = [];

  const values = replacePictures(written, (value, key) => {
    const file = inspected.get(key.join("."));
    if (file === undefined) return value;
    const picture = typeof file === "string" ? undefined : pictures.get(file.path);
    if (picture && (picture.size || isImage(key))) return formatReference(picture);
    const problem =
      typeof file === "string"
        ? file
        : `${file.path} is damaged or unreadable, or has too many pixels.`;
    mistakes.push({ key: key.join("."), problem });
    return undefined;
  });
  return { values, mistakes, files: [...pictures.values()].map((one) => one.hash).join() };
}

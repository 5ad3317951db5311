import type { PictureKind, Size } from "~/domain/pictures/reference";
import { maxPixels, type PictureRefusal } from "~/domain/pictures/refusals";
import { fittedSize } from "~/domain/pictures/renditions";
import type { Jobs } from "./convert";

const kinds: Record<string, PictureKind> = {
  jpeg: "jpg",
  png: "png",
  webp: "webp",
  heif: "avif",
  gif: "gif",
  svg: "svg",
};

/** Why sharp could not read a header, as far as the first bytes tell. */
function whyUnreadable(bytes: Buffer): PictureRefusal {
  const start = bytes.toString("latin1", 0, 1000);
  if (/^.{4}ftyp(hei[cxms]|hev[cx]|mif1.{4,24}heic)/s.test(start)) return "heic";
  const isKnown = /^(\xff\xd8|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavi)|<svg/s.test(start);
  return isKnown ? "broken" : "unknownFormat";
}

/** Judges a picture by its header, before any time or memory goes into its pixels. */
export function judgePicture(
  bytes: Buffer,
  header: Jobs["inspect"]["result"] | undefined,
): { kind: PictureKind; size: Size } | PictureRefusal {
  if (!header) return whyUnreadable(bytes);
  const kind = kinds[header.format];
  if (!kind) return header.format === "heic" ? "heic" : "unknownFormat";
  if (header.width * header.height > maxPixels(kind === "jpg" && !header.isProgressive))
    return "tooManyPixels";
  return { kind, size: fittedSize(header, kind === "svg") };
}

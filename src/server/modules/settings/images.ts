import { statSync } from "node:fs";
import { extname } from "node:path";

const maxBytes = 2_000_000;

const imageTypes: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".svg": "image/svg+xml",
};

export function imageType(path: string): string | undefined {
  return imageTypes[extname(path).toLowerCase()];
}

/** Why a file cannot be served as an image, if it cannot. */
export function imageProblem(path: string): string | undefined {
  if (!imageType(path)) return "expected a PNG, JPEG, WebP, AVIF or SVG file";
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) return `there is no file at ${path}`;
  return file.size > maxBytes
    ? "the image is over 2 MB, which would slow down the page"
    : undefined;
}

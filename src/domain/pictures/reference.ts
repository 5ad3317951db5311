export const pictureKinds = ["jpg", "png", "webp", "avif", "gif", "svg"] as const;

export type PictureKind = (typeof pictureKinds)[number];

export interface Size {
  width: number;
  height: number;
}

/**
 * All that rendering needs to know of a picture, so that it looks nothing up. It holds no path:
 * whoever writes one cannot name a file on the server with it.
 */
export interface PictureReference {
  /** From the dashboard, or a file that the settings file names. */
  origin: "upload" | "file";
  /** Of the content as it came. */
  hash: string;
  kind: PictureKind;
  /** Upright, as its largest rendition. Absent for a file that only a browser may make sense of. */
  size?: Size;
}

const written = /^(upload|file):([0-9a-f]{20})(?:-([1-9]\d{0,3})x([1-9]\d{0,3}))?\.([a-z]+)$/;

export function parseReference(text: string): PictureReference | undefined {
  const [, origin, hash, width, height, extension] = written.exec(text) ?? [];
  const kind = pictureKinds.find((known) => known === extension);
  const size = width ? { width: Number(width), height: Number(height) } : undefined;
  if (!hash || !kind) return undefined;
  if (origin === "file") return { origin, hash, kind, size };
  return size && { origin: "upload", hash, kind, size };
}

/** Such as `upload:3fa9c2d1e0b7a6f45c81-1600x900.jpg`. */
export function formatReference({ origin, hash, kind, size }: PictureReference): string {
  return `${origin}:${hash}${size ? `-${size.width}x${size.height}` : ""}.${kind}`;
}

export function isUpload(reference: string): boolean {
  return parseReference(reference)?.origin === "upload";
}

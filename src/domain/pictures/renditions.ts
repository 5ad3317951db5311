import type { PictureReference, Size } from "./reference";

/** One file that is made of a picture. */
export interface Rendition {
  /** The last part of its address. */
  name: string;
  format: "avif" | "webp" | "jpeg" | "png";
  width: number;
  /** Centred on a transparent square. */
  isSquare?: true;
}

const longestSide = 1920;

const steps = [240, 480, 960, 1440];

/** The size of the largest rendition. Only a drawing is ever enlarged. */
export function fittedSize({ width, height }: Size, isVector: boolean): Size {
  const room = longestSide / Math.max(width, height);
  const scale = isVector ? room : Math.min(1, room);
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

/** In rising order. A step that is nearly the full width would add nothing. */
export function widthsOf({ width }: Size): number[] {
  return [...steps.filter((step) => step < width * 0.85), width];
}

/** Best first. A file is converted while a visitor waits, and AVIF is too slow for that. */
export function formatsOf({ origin }: PictureReference): ("avif" | "webp")[] {
  return origin === "upload" ? ["avif", "webp"] : ["webp"];
}

export function renditionsOf(picture: PictureReference): Rendition[] {
  const { size } = picture;
  if (!size) return [];
  return [
    ...formatsOf(picture).flatMap((format) =>
      widthsOf(size).map((width) => ({ name: `${width}.${format}`, format, width })),
    ),
    // Not every app that shows a link or a tab reads the newer formats.
    { name: "share.jpg", format: "jpeg", width: Math.min(size.width, 1200) },
    { name: "icon.png", format: "png", width: 96, isSquare: true },
  ];
}

export function renditionAddress(hash: string, name: string): string {
  return `/media/${hash}/${name}`;
}

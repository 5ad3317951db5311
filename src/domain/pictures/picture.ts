import { type PictureReference, parseReference, type Size } from "./reference";
import { formatsOf, renditionAddress, widthsOf } from "./renditions";

/** A picture as a page shows it. */
export interface PictureView {
  src: string;
  /** The same picture in other formats and widths, best first. */
  sources: { type: string; srcSet: string }[];
  width?: number;
  height?: number;
}

/** An upload as the library and the pickers list it. */
export interface PictureEntry extends Size {
  reference: string;
  /** Of the file that was uploaded. */
  name: string;
  thumbnail: string;
}

function read(reference: string): PictureReference {
  const picture = parseReference(reference);
  if (!picture) throw new Error(`"${reference}" is no reference to a picture.`);
  return picture;
}

/** The narrowest WebP that is at least this wide, or else the widest. */
function webpAddress({ hash, size }: PictureReference, least: number): string {
  const width = size && (widthsOf(size).find((step) => step >= least) ?? size.width);
  return renditionAddress(hash, `${width}.webp`);
}

export function pictureView(reference: string): PictureView {
  const picture = read(reference);
  const widths = picture.size ? widthsOf(picture.size) : [];
  const sources = formatsOf(picture).map((format) => ({
    type: `image/${format}`,
    srcSet: widths
      .map((width) => `${renditionAddress(picture.hash, `${width}.${format}`)} ${width}w`)
      .join(", "),
  }));
  return { src: webpAddress(picture, 960), sources, ...picture.size };
}

export function thumbnailAddress(reference: string): string {
  return webpAddress(read(reference), 240);
}

/** A JPEG, which every app can show beside a link. */
export function linkPreviewAddress(reference: string): string {
  return renditionAddress(read(reference).hash, "share.jpg");
}

export function iconAddress(reference: string): string {
  return renditionAddress(read(reference).hash, "icon.png");
}

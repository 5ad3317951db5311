/** A picture as a page shows it. */
export interface PictureView {
  src: string;
  /** The same picture in other formats and widths, best first. */
  sources: { type: string; srcSet: string }[];
  width?: number;
  height?: number;
}

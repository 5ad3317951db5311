import * as v from "valibot";
import { picture } from "~/domain/pictures/picture-value";

const file = v.optional(picture);

/** Pictures that take the place of our own name and drawings. */
export const imagesSchema = v.strictObject({
  /** Shown on dark backgrounds, and on light ones unless those have their own. */
  logo: file,
  logoOnLight: file,
  icon: file,
  share: file,
  hero: file,
  case1: file,
  case2: file,
  case3: file,
});

export type Images = v.InferOutput<typeof imagesSchema>;
export type ImageName = keyof Images;

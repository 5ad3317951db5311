import * as v from "valibot";
import { color, defaultColors } from "~/domain/brand/colors";
import { group, text } from "./values";

const defaultBrandName = "De Wolf van Washington";

export const brandSchema = v.strictObject({
  name: v.optional(text, defaultBrandName),
  colors: group(
    v.strictObject({
      accent: v.optional(color, defaultColors.accent),
      dark: v.optional(color, defaultColors.dark),
      light: v.optional(color, defaultColors.light),
    }),
  ),
});

export type Brand = v.InferOutput<typeof brandSchema>;

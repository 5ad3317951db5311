import type * as v from "valibot";
import type { ValueSchema } from "~/domain/settings/values";
import { choice, withStandard } from "~/site/options";

export type Background = "light" | "shaded" | "dark";

const backgrounds = choice<Background>(
  { nl: "Achtergrond", en: "Background" },
  {
    light: { nl: "Licht", en: "Light" },
    shaded: { nl: "Getint", en: "Shaded" },
    dark: { nl: "Donker", en: "Dark" },
  },
);

export function background(
  standard: Background,
): v.OptionalSchema<ValueSchema<Background>, Background> {
  return withStandard(backgrounds, standard);
}

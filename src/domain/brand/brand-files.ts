// Our icon and link previews, which a brand gets in its own colours. Their addresses hold those
// colours, because browsers and social apps keep a file for as long as its address stays the same.
import type { Language } from "~/domain/text/language";
import { paletteOf } from "./brand-css";
import { type BrandColors, isDefault } from "./colors";

export function colorsInAddress({ accent, dark, light }: BrandColors): string {
  return (accent + dark + light).replaceAll("#", "");
}

function address(name: string, colors: BrandColors, extension: string): string {
  return `/media/brand/${name}-${colorsInAddress(colors)}.${extension}`;
}

export function brandIconAddress(colors: BrandColors): string {
  return isDefault(colors) ? "/favicon.svg" : address("icon", colors, "svg");
}

export function brandPreviewAddress(colors: BrandColors, language: Language): string {
  return isDefault(colors) ? `/share/${language}.png` : address(language, colors, "png");
}

/** For the bars of the browser itself. */
export function themeColor(colors: BrandColors): string {
  return paletteOf(colors).shared.dark;
}

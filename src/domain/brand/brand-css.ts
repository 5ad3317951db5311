import { type BrandColors, isDefault } from "./colors";
import { derivePalette, type Palette, type SurfaceColors } from "./palette";

/** Every page of a site asks for the same palette. */
const palettes = new WeakMap<BrandColors, Palette>();

export function paletteOf(colors: BrandColors): Palette {
  const palette = palettes.get(colors) ?? derivePalette(colors);
  palettes.set(colors, palette);
  return palette;
}

function declare(prefix: string, colors: Record<string, string>): string {
  return Object.entries(colors)
    .map(([name, value]) => `${prefix}${name.replace(/[A-Z]/g, "-$&").toLowerCase()}:${value};`)
    .join("");
}

function surface({ accent, accentHover, onAccent, ...text }: SurfaceColors): string {
  return declare("--color-", { accent, accentHover, onAccent }) + declare("--", text);
}

/** Follows the stylesheet, and gives its colours other values: on the page, or only within `scope`. */
export function brandCss(colors: BrandColors, scope?: string): string {
  if (isDefault(colors)) return "";
  const { shared, onLight, onDark } = paletteOf(colors);
  const [root, within] = scope ? [scope, `${scope} `] : [":root", ""];
  return [
    `${root}{${declare("--color-", shared)}}`,
    `${root},${within}.on-light,${within}.card{${surface(onLight)}}`,
    `${within}.on-dark{${surface(onDark)}}`,
  ].join("");
}

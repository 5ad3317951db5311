import { readFile } from "node:fs/promises";
import { paletteOf } from "~/domain/brand/brand-css";
import { type BrandColors, defaultColors } from "~/domain/brand/colors";
import { languages } from "~/domain/text/language";
import { packagePath } from "~/server/platform/package-path";
import { convert } from "./convert";
import { onDemand } from "./read-rendition";
import type { Blend, Rgb } from "./recolor";

type Swap = [from: string, to: string];

function rgb(color: string): Rgb {
  const [red = 0, green = 0, blue = 0] = Buffer.from(color.slice(1), "hex");
  return [red, green, blue];
}

/** The colours of `scripts/draw-share-images.js`, and where they meet. */
function blendsFor(colors: BrandColors): Blend[] {
  const { shared, onDark, onLight } = paletteOf(colors);
  const dark: Swap = [defaultColors.dark, shared.dark];
  const glow: Swap = ["#1b2f58", shared.glow];
  const white: Swap = ["#ffffff", "#ffffff"];
  const wash: Swap = ["#e0f2e9", "#e0f2e9"];
  const overDark: Swap[] = [
    white,
    [defaultColors.accent, onDark.emphasis],
    ["#4a659d", shared.drawing],
  ];
  const overCard: Swap[] = [
    wash,
    ["#4d5a70", onLight.muted],
    ["#80560a", onLight.emphasis],
    ["#ddd4c0", onLight.line],
  ];
  const pairs: [Swap, Swap][] = [
    [dark, glow],
    [wash, ["#0b7a4b", "#0b7a4b"]],
    ...overDark.flatMap((swap): [Swap, Swap][] => [
      [dark, swap],
      [glow, swap],
    ]),
    ...overCard.map((swap): [Swap, Swap] => [white, swap]),
  ];
  return pairs.map(([one, other]) => ({
    from: [rgb(one[0]), rgb(other[0])],
    to: [rgb(one[1]), rgb(other[1])],
  }));
}

function readPublic(name: string): Promise<Buffer> {
  return readFile(
    packagePath(`${import.meta.url.endsWith(".ts") ? "public" : "build/client"}/${name}`),
  );
}

async function drawIcon(colors: BrandColors): Promise<Buffer> {
  const { shared, onDark } = paletteOf(colors);
  const icon = String(await readPublic("favicon.svg"));
  const swap = (color: string): string =>
    color === defaultColors.dark ? shared.dark : onDark.accent;
  return Buffer.from(icon.replace(/#[0-9a-f]{6}/g, swap));
}

/** Our icon as `icon.svg`, or a link preview as `nl.png`, in a brand's colours. */
export async function drawBrandFile(
  name: string,
  colors: BrandColors,
): Promise<Buffer | undefined> {
  if (name === "icon.svg") return drawIcon(colors);
  if (!languages.some((language) => name === `${language}.png`)) return undefined;
  const original = await readPublic(`share/${name}`);
  return onDemand.run(() => convert("repaint", original, { blends: blendsFor(colors) }));
}

import { type Accent, accentOnDark, accentOnLight, emphasisOf } from "./accent";
import type { BrandColors } from "./colors";
import { contrast, isGreenish, overlay, shade, shiftUntil, toneOf } from "./shades";

const white = "#ffffff";
const gainWash = "#e0f2e9";

/** The colours that follow the surface they stand on. */
export interface SurfaceColors extends Accent {
  strong: string;
  muted: string;
  emphasis: string;
  gain: string;
  line: string;
}

type Backgrounds = Record<"dark" | "darkRaised" | "glow" | "light" | "lightShade", string>;

/** Every colour of `ui/theme.css` that a brand changes. */
export interface Palette {
  shared: Backgrounds & Record<"drawing" | "shadow" | "field" | "placeholder" | "danger", string>;
  onDark: SurfaceColors;
  onLight: SurfaceColors;
}

/** Below 9:1 there is no room for both white and quieter text. */
function darkEnough(color: string): string {
  if (contrast(color, white) >= 9) return color;
  return shiftUntil(color, "darker", (dark) => contrast(dark, white) >= 13);
}

function lightEnough(color: string): string {
  if (contrast(color, white) <= 1.3) return color;
  return shade(color, { l: 0.965, c: Math.min(toneOf(color).c, 0.015) });
}

/** A relative of the dark colour. A grey stays grey, and a vivid colour does not get louder. */
function tint(dark: string, l: number, chroma: number): string {
  return shade(dark, { l, c: chroma * Math.min(toneOf(dark).c / 0.038, 1.2) });
}

function backgroundsOf(colors: BrandColors): Backgrounds {
  const [dark, light] = [darkEnough(colors.dark), lightEnough(colors.light)];
  const [deep, pale] = [toneOf(dark), toneOf(light)];
  // The lighter the dark colour, the less it can rise. Near black, a step must be large to show.
  const from = Math.max(deep.l, 0.17);
  const rise = Math.min(0.115, Math.max(0.04, (0.47 - from) * 0.42));
  const c = Math.max(deep.c, Math.min(deep.c * 1.9, 0.075));
  return {
    dark,
    darkRaised: shade(dark, { l: from + rise * 0.7, c }),
    glow: shade(dark, { l: from + rise, c }),
    light,
    lightShade: shade(light, { l: pale.l - 0.034, c: pale.c + Math.min(pale.c * 0.7, 0.01) }),
  };
}

function readable(color: string, on: string[], direction: "lighter" | "darker"): string {
  return shiftUntil(color, direction, (text) => contrast(text, ...on) >= 4.6);
}

function onDark(accent: string, { dark, glow }: Backgrounds, ink: string): SurfaceColors {
  // Answers and buttons lay a veil of white over the glow.
  const behind = [dark, overlay(glow, white, 0.08)];
  const button = accentOnDark(accent, dark, ink);
  const green = "#4ad295";
  return {
    ...button,
    strong: white,
    muted: readable(tint(dark, 0.78, 0.03), behind, "lighter"),
    emphasis: readable(emphasisOf(button.accent, "dark"), behind, "lighter"),
    gain: readable(green, [...behind, overlay(glow, white, 0.15)], "lighter"),
    line: tint(dark, toneOf(glow).l + 0.06, 0.07),
  };
}

function onLight(accent: string, { dark, lightShade }: Backgrounds, ink: string): SurfaceColors {
  const behind = [lightShade, overlay(white, ink, 0.08)];
  const button = accentOnLight(accent, ink);
  const { l, c } = toneOf(lightShade);
  return {
    ...button,
    strong: ink,
    muted: readable(tint(dark, 0.46, 0.035), behind, "darker"),
    emphasis: readable(emphasisOf(button.accent, "light"), behind, "darker"),
    gain: readable("#0b7a4b", [...behind, gainWash], "darker"),
    line: shade(lightShade, { l: l - 0.06, c: c + Math.min(c * 0.25, 0.006) }),
  };
}

/** Derives every shade from three colours, so that all text and controls meet WCAG AA. */
export function derivePalette(colors: BrandColors): Palette {
  const backgrounds = backgroundsOf(colors);
  const { dark, glow, lightShade } = backgrounds;
  const quiet = shade(dark, { c: Math.min(toneOf(dark).c, 0.05) });
  const ink = shiftUntil(quiet, "darker", (text) => contrast(text, white) >= 15);
  const isOutline = (line: string): boolean => contrast(line, lightShade) >= 3;
  return {
    shared: {
      ...backgrounds,
      // It also fills the bars that stand beside a gain.
      drawing: tint(dark, toneOf(glow).l + 0.14, isGreenish(dark) ? 0.02 : 0.085),
      shadow: `${tint(dark, 0.13, 0.025)}73`,
      field: shiftUntil(tint(dark, 0.62, 0.03), "darker", isOutline),
      placeholder: readable(tint(dark, 0.55, 0.035), [white], "darker"),
      danger: readable("#b3261e", [lightShade], "darker"),
    },
    onDark: onDark(colors.accent, backgrounds, ink),
    onLight: onLight(colors.accent, backgrounds, ink),
  };
}

import { contrast, isGreenish, shade, shiftUntil, toneOf } from "./shades";

const white = "#ffffff";

/** A main button: its colour, that colour under the pointer, and its text. */
export interface Accent {
  accent: string;
  accentHover: string;
  onAccent: string;
}

function withText(accent: string, onAccent: string): Accent {
  const { l } = toneOf(accent);
  // The hover moves away from the text, unless the colour is at the end of the scale already.
  const away = onAccent === white ? (l < 0.3 ? 0.08 : -0.05) : l > 0.92 ? -0.06 : 0.05;
  return { accent, accentHover: shade(accent, { l: l + away }), onAccent };
}

/** A colour of middling lightness carries neither white nor dark text, and so has to move. */
function button(color: string, ink: string, direction: "lighter" | "darker"): Accent {
  const textOn = (fill: string): string | undefined =>
    [white, ink].find((text) => contrast(text, fill) >= 4.5);
  const accent = shiftUntil(color, direction, (fill) => textOn(fill) !== undefined);
  return withText(accent, textOn(accent) ?? ink);
}

/** It also draws the slider, the progress bar and the chosen answer, which need 3:1. */
export function accentOnDark(accent: string, dark: string, ink: string): Accent {
  if (contrast(accent, dark) >= 3) return button(accent, ink, "lighter");
  const { l, c } = toneOf(accent);
  // A navy or black that only just passed would look switched off, so it gets a clear tint.
  const tint = c < 0.03 ? { l: 0.93 } : { l: 0.76, c: Math.max(c, 0.11) };
  const start = l < 0.48 || c < 0.03 ? shade(accent, tint) : accent;
  const visible = shiftUntil(start, "lighter", (fill) => contrast(fill, dark) >= 3);
  return button(visible, ink, "lighter");
}

/** A darker yellow looks olive, unless it also leans to orange: to this hue at most. */
function warmed(color: string, hue: number): string {
  const { h } = toneOf(color);
  return h > hue && h < 115 ? shade(color, { h: hue }) : color;
}

export function accentOnLight(accent: string, ink: string): Accent {
  const standsOut = (fill: string): boolean => contrast(fill, white) >= 1.3;
  if (standsOut(accent)) return button(accent, ink, "darker");
  // A darker white is a grey that looks switched off.
  if (toneOf(accent).c < 0.05) return withText(ink, white);
  return button(shiftUntil(warmed(accent, 102), "darker", standsOut), ink, "darker");
}

export function isGreen(color: string): boolean {
  return toneOf(color).c > 0.06 && isGreenish(color);
}

/** The accent as text, before its contrast is checked. Green text means a gain, so it turns grey. */
export function emphasisOf(accent: string, surface: "dark" | "light"): string {
  const { l } = toneOf(accent);
  if (isGreen(accent)) return shade(accent, { l: surface === "dark" ? 0.88 : 0.4, c: 0.03 });
  return surface === "dark" || l < 0.52 ? accent : warmed(shade(accent, { l: 0.52 }), 82);
}

import {
  clampChroma,
  formatHex,
  interpolate,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as register,
  wcagContrast,
} from "culori/fn";

register(modeRgb);
register(modeLrgb);
const toOklch = register(modeOklch);

/** In OKLCH, where a change of lightness keeps the hue that the eye sees. */
export interface Tone {
  l: number;
  c: number;
  h: number;
}

export function toneOf(color: string): Tone {
  const { l = 0, c = 0, h = 0 } = toOklch(color) ?? {};
  return { l, c, h };
}

export function isGreenish(color: string): boolean {
  const { h } = toneOf(color);
  return h > 135 && h < 175;
}

/** The colour with another lightness or chroma, as near as a screen can show it. */
export function shade(color: string, changes: Partial<Tone>): string {
  const { l, c, h } = { ...toneOf(color), ...changes };
  return formatHex(clampChroma({ mode: "oklch", l: Math.min(1, Math.max(0, l)), c, h }, "oklch"));
}

/** What shows where `top` lies over `bottom` with this opacity. */
export function overlay(bottom: string, top: string, opacity: number): string {
  return formatHex(interpolate([bottom, top])(opacity));
}

/** The lowest WCAG contrast with any of the backgrounds. */
export function contrast(color: string, ...backgrounds: string[]): number {
  return Math.min(...backgrounds.map((background) => wcagContrast(color, background)));
}

/** The colour itself if it will do, and else the nearest lighter or darker shade that does. */
export function shiftUntil(
  color: string,
  direction: "lighter" | "darker",
  willDo: (candidate: string) => boolean,
): string {
  const step = direction === "lighter" ? 0.005 : -0.005;
  let candidate = color;
  for (let { l } = toneOf(color); l > -0.01 && l < 1.01; l += step) {
    if (willDo(candidate)) return candidate;
    candidate = shade(color, { l: l + step });
  }
  return direction === "lighter" ? "#ffffff" : "#000000";
}

import { isGreen } from "./accent";
import { paletteOf } from "./brand-css";
import type { BrandColors } from "./colors";

/** A colour that pages do not show as it was chosen. */
export interface Adjustment {
  kind: "dark" | "light" | "accentOnDark" | "accentOnLight" | "greenText";
  from: string;
  to: string;
}

export function adjustmentsOf(colors: BrandColors): Adjustment[] {
  const { shared, onDark, onLight } = paletteOf(colors);
  const { accent } = colors;
  const used: Adjustment[] = [
    { kind: "dark", from: colors.dark, to: shared.dark },
    { kind: "light", from: colors.light, to: shared.light },
    { kind: "accentOnDark", from: accent, to: onDark.accent },
    { kind: "accentOnLight", from: accent, to: onLight.accent },
    { kind: "greenText", from: accent, to: isGreen(accent) ? onLight.emphasis : accent },
  ];
  return used.filter(({ from, to }) => from !== to);
}

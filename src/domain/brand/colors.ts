import { type ValueSchema, written } from "~/domain/settings/values";

/** The three colours that an operator chooses, each as `#rrggbb`. */
export interface BrandColors {
  accent: string;
  dark: string;
  light: string;
}

export const defaultColors: BrandColors = { accent: "#e3b04b", dark: "#0b1526", light: "#f7f3ea" };

/** Reads the spellings that design tools put on the clipboard. */
function readColor(text: string): string | null {
  const hex = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(text)?.[1]?.toLowerCase();
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}`;
  const rgb = /^rgb\(\s*(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})\s*\)$/i.exec(text);
  const channels = rgb?.slice(1).map(Number);
  if (!channels || channels.some((channel) => channel > 255)) return null;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

export const color: ValueSchema<string> = written(
  {
    expected: 'a colour, such as "#1a2b3c"',
    nl: "Vul een kleur in, zoals #1a2b3c.",
    en: "Enter a colour, such as #1a2b3c.",
  },
  readColor,
);

export function isDefault({ accent, dark, light }: BrandColors): boolean {
  const standard = defaultColors;
  return accent === standard.accent && dark === standard.dark && light === standard.light;
}

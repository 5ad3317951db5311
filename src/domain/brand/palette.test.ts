import { readFileSync } from "node:fs";
import { interpolate, oklch, wcagContrast } from "culori";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isGreen } from "./accent";
import { adjustmentsOf } from "./adjustments";
import { brandCss } from "./brand-css";
import { type BrandColors, color, defaultColors } from "./colors";
import { derivePalette } from "./palette";

const white = "#ffffff";
const over = (bottom: string, top: string, opacity: number) => interpolate([bottom, top])(opacity);

const channel = fc.oneof(fc.integer({ min: 0, max: 255 }), fc.constantFrom(0, 119, 128, 255));
const hex = fc
  .oneof(
    fc.tuple(channel, channel, channel),
    channel.map((grey) => [grey, grey, grey]),
    // Dark and pale colours are the ones that are used as they are.
    fc.array(fc.integer({ min: 0, max: 110 }), { minLength: 3, maxLength: 3 }),
    fc.array(fc.integer({ min: 205, max: 255 }), { minLength: 3, maxLength: 3 }),
  )
  .map((rgb) => `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`);
const brands = fc.record({ accent: hex, dark: hex, light: hex });

/** Each pair of colours that the pages put on one another, and that falls short of WCAG AA. */
function shortfalls(colors: BrandColors): string[] {
  const { shared, onDark, onLight } = derivePalette(colors);
  const darks = [shared.dark, shared.darkRaised, shared.glow, over(shared.glow, white, 0.08)];
  const lights = [white, shared.light, shared.lightShade, over(white, onLight.strong, 0.08)];
  const texts = ["strong", "muted", "emphasis", "gain"] as const;
  const pairs = [
    ...texts.map((name) => [`${name} on dark`, onDark[name], darks, 4.5] as const),
    ...texts.map((name) => [`${name} on light`, onLight[name], lights, 4.5] as const),
    ["button on dark", onDark.onAccent, [onDark.accent, onDark.accentHover], 4.5],
    ["button on light", onLight.onAccent, [onLight.accent, onLight.accentHover], 4.5],
    ["chosen answer", onDark.strong, [over(shared.glow, white, 0.12)], 4.5],
    ["marked row", onLight.strong, [over(white, onLight.accent, 0.35)], 4.5],
    ["discount on light", onLight.gain, ["#e0f2e9"], 4.5],
    ["discount on dark", onDark.gain, [over(shared.glow, onDark.gain, 0.15)], 4.5],
    ["typed text", shared.dark, [white], 4.5],
    ["placeholder", shared.placeholder, [white], 4.5],
    ["error", shared.danger, lights, 4.5],
    ["outline of a field", shared.field, lights.slice(0, 3), 3],
    ["slider and radio", onDark.accent, [shared.dark], 3],
  ] as const;
  return pairs
    .filter(([, front, behind, least]) => behind.some((back) => wcagContrast(front, back) < least))
    .map(([name]) => name);
}

test("any three colours give text and controls that meet WCAG AA", () => {
  fc.assert(
    fc.property(brands, (colors) => void expect(shortfalls(colors)).toEqual([])),
    { numRuns: 1000 },
  );
});

test("gains stay green, and no other text is", () => {
  fc.assert(
    fc.property(brands, (colors) => {
      const { shared, onDark, onLight } = derivePalette(colors);
      expect(isGreen(shared.drawing)).toBe(false);
      for (const { gain, strong, emphasis, muted } of [onDark, onLight]) {
        expect(oklch(gain)?.h).toBeCloseTo(158, -1);
        expect([strong, emphasis, muted].filter(isGreen)).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test("colours that are readable are used as they are", () => {
  expect(adjustmentsOf(defaultColors)).toEqual([]);
  expect(adjustmentsOf({ accent: "#ff6b35", dark: "#2b0a3d", light: "#ffffff" })).toEqual([]);
  expect(adjustmentsOf({ accent: "#2563eb", dark: "#000000", light: "#f1f5f9" })).toEqual([]);
});

test.each([
  [{ dark: "#a8d8ea" }, ["dark"]],
  [{ light: "#333333" }, ["light"]],
  [{ accent: "#001f5b" }, ["accentOnDark"]],
  [{ accent: "#ffff00" }, ["accentOnLight"]],
  [{ accent: "#1db954" }, ["greenText"]],
])("the operator is told that %o was adjusted", (changed, kinds) => {
  expect(adjustmentsOf({ ...defaultColors, ...changed }).map(({ kind }) => kind)).toEqual(kinds);
});

test("the default colours add nothing to a page", () => {
  expect(brandCss({ ...defaultColors })).toBe("");
});

test("a brand replaces every colour of the theme, but for white and the wash behind a gain", () => {
  const theme = readFileSync("src/ui/theme.css", "utf8");
  const colored = theme.split("\n").filter((line) => /#[0-9a-f]{3,8}\b|rgb\(/.test(line));
  const css = brandCss({ ...defaultColors, accent: "#ff6b35" });
  const kept = colored
    .map((line) => line.trim().split(":")[0])
    .filter((name) => !css.includes(`${name}:`));
  expect(kept).toEqual(["--color-surface", "--color-gain-wash"]);
});

test.each([
  ["#E3B04B", "#e3b04b"],
  [" e3b04b ", "#e3b04b"],
  ["#f60", "#ff6600"],
  ["rgb(11, 21, 38)", "#0b1526"],
  ["rgb(11 21 38)", "#0b1526"],
  ["rgb(300, 0, 0)", undefined],
  ["#e3b04b80", undefined],
  ["red}body{display:none", undefined],
])("%s is read as %s", (written, read) => {
  const result = v.safeParse(color, written);
  expect(result.success ? result.output : undefined).toBe(read);
});

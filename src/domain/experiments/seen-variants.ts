/** The variant that a visitor got, by the name of each test that they were in: `{ kop: "b" }`. */
export type SeenVariants = Readonly<Record<string, string>>;

/** Where two name the same test, the later holds. Undefined for someone who was in no test. */
export function joinVariants(...all: (SeenVariants | undefined)[]): SeenVariants | undefined {
  const entries = all.flatMap((seen) => Object.entries(seen ?? {}));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Reads the JSON that a submission keeps them in. */
export function storedVariants(json: string | null | undefined): SeenVariants | undefined {
  return json ? JSON.parse(json) : undefined;
}

/** As one cell of a spreadsheet: `kop=b prijs=a`. */
export function variantsAsText(seen: SeenVariants | undefined): string | null {
  const pairs = Object.entries(seen ?? {}).map(([test, variant]) => `${test}=${variant}`);
  return pairs.sort().join(" ") || null;
}

/**
 * What a `{placeholder}` in the copy stands for. Null means withheld: a claim without a source, or
 * a price that does not apply now.
 */
export type CopyValue = string | { text: string; source: string } | null;
export type CopyValues = Readonly<Record<string, CopyValue>>;

export function textOf(value: CopyValue | undefined): string | undefined {
  return typeof value === "string" ? value : value?.text;
}

const placeholder = /\{(\w+)\}/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(placeholder)].map(([, name = ""]) => name);
}

/** Fills the placeholders it has a value for, and leaves the others for later. */
export function fill(text: string, values: Readonly<Record<string, string | number>>): string {
  return text.replace(placeholder, (whole, name: string) =>
    Object.keys(values).includes(name) ? String(values[name]) : whole,
  );
}

/** Rebuilds a tree of copy with every text changed. A key reads `nl.capture.points.0`. */
export function mapTexts<Copy>(
  copy: Copy,
  key: string,
  change: (text: string, key: string) => string,
): Copy {
  if (typeof copy === "string") return change(copy, key) as Copy;
  if (typeof copy !== "object" || copy === null) return copy;
  const entries = Object.entries(copy).map(([name, part]) => [
    name,
    mapTexts(part, `${key}.${name}`, change),
  ]);
  return (
    Array.isArray(copy) ? entries.map(([, part]) => part) : Object.fromEntries(entries)
  ) as Copy;
}

function needsWithheld(copy: unknown, values: CopyValues): boolean {
  if (typeof copy === "string") return placeholdersIn(copy).some((name) => values[name] === null);
  if (typeof copy !== "object" || copy === null || Array.isArray(copy)) return false;
  return Object.values(copy).some((part) => needsWithheld(part, values));
}

/** A text that needs a withheld value takes its list entry with it; outside a list it is emptied. */
export function withoutWithheld<Copy>(copy: Copy, values: CopyValues): Copy {
  if (typeof copy === "string") return (needsWithheld(copy, values) ? "" : copy) as Copy;
  if (typeof copy !== "object" || copy === null) return copy;
  if (Array.isArray(copy)) {
    const kept = copy.filter((entry) => !needsWithheld(entry, values));
    return kept.map((entry) => withoutWithheld(entry, values)) as Copy;
  }
  const entries = Object.entries(copy).map(([name, part]) => [name, withoutWithheld(part, values)]);
  return Object.fromEntries(entries) as Copy;
}

import { sha256 } from "~/domain/site/sha256";

/** The file holds every value as text, and neither it nor a draft keeps keys in a fixed order. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, inner]) => [name, canonical(inner)]);
}

/** The same for the same values, wherever and in whatever order they were written. */
export function fingerprintOf(values: object): string {
  return sha256(JSON.stringify(canonical(values))).slice(0, 16);
}

/** One line of a person's history. */
export interface Entry {
  at: number;
  title: string;
  detail?: string;
  isMajor?: boolean;
}

export function joined(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** For a key that came from a browser or from older data, and so may be unknown. */
export function labelIn(labels: Record<string, string>, key: unknown): string | undefined {
  return typeof key === "string" && Object.hasOwn(labels, key) ? labels[key] : undefined;
}

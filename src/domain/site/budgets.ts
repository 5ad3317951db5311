import type { Page } from "./page";

/** For HTML with its CSS, in brotli bytes. A new connection delivers 14 kB in its first round trip. */
export function htmlBudget({ sections }: Page): number {
  return sections.some(({ type }) => type === "capture") ? 14_000 : 30_000;
}

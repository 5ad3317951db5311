import type { PageOutline } from "~/domain/site/outline";
import { fill } from "~/domain/text/copy";

/** A text with today's prices and claims. A placeholder of the section's own stays as it is. */
export function filledIn(text: string, { placeholders }: PageOutline): string {
  if (!text.includes("{")) return text;
  return fill(text, Object.fromEntries(placeholders.map(({ name, value }) => [name, value ?? ""])));
}

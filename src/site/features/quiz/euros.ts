import { formatWholeEuros } from "~/domain/text/format";

/** The challenge is Dutch and shows no decimals. */
export function euros(cents: number): string {
  return formatWholeEuros(cents, "nl");
}

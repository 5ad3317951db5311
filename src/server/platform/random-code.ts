import { randomInt } from "node:crypto";

/** Characters that look alike are left out. */
const alphabet = "abcdefghjkmnpqrstuvwxyz23456789";

/** Groups of four characters, each worth almost 20 bits. */
export function randomCode(groups: number): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}

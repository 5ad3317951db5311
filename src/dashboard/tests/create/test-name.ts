import { experimentLimits } from "~/domain/experiments/entry";

/** What was typed, as a name: "Kop zomer 2" becomes kop-zomer-2. */
export function nameFrom(typed: string): string {
  return typed
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d_]+/g, "-")
    .replace(/^[-_]+|-+$/g, "");
}

/** The page's address with the first number that no test has yet. */
export function suggestName(path: string, taken: readonly string[]): string {
  const start = nameFrom(path.slice(0, experimentLimits.name - 5)) || "home";
  let number = 1;
  while (taken.includes(`${start}-${number}`)) number++;
  return `${start}-${number}`;
}

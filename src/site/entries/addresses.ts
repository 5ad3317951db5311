import { problemWithSpelling, takenBy } from "~/domain/site/address";
import type { PageData } from "~/domain/site/page";
import type { PageEntry } from "~/domain/site/page-entry";
import type { Refuse } from "./refuse";

/** Checks the addresses of the new pages, and gives each former address its present one. */
export function readAddresses(
  builtIn: ReadonlyMap<string, PageData>,
  entries: ReadonlyMap<string, PageEntry>,
  refuseAt: (path: string) => Refuse,
): Map<string, string> {
  const moved = new Map<string, string>();
  for (const [path, { from, formerly = [] }] of entries) {
    const refuse = refuseAt(path);
    if (builtIn.has(path) && from !== undefined) {
      refuse(["from"], {
        nl: `${path} is al het adres van een ingebouwde pagina. Kies een ander adres, of laat "from" weg om die pagina te wijzigen.`,
        en: `${path} is already the address of a built-in page. Choose another address, or leave out "from" to change that page.`,
      });
    }
    const misspelt = !builtIn.has(path) && problemWithSpelling(path);
    if (misspelt) refuse([], misspelt);
    if (formerly.length > 0 && from === undefined) {
      refuse(["formerly"], {
        nl: `Alleen een eigen pagina kan een ander adres krijgen. Maak een kopie van ${path}.`,
        en: `Only a page of your own can be renamed. Make a copy of ${path}.`,
      });
      continue;
    }
    for (const [index, former] of formerly.entries()) {
      const isPresent = builtIn.has(former) || entries.has(former);
      const owner = isPresent ? former : moved.get(former);
      if (owner === path) continue;
      const problem = owner ? takenBy(former, owner) : problemWithSpelling(former);
      if (problem) refuse(["formerly", index], problem);
      else moved.set(former, path);
    }
  }
  return moved;
}

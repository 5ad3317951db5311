import { type SettingsMistake, SiteMistakes } from "~/domain/settings/mistakes";
import type { Settings } from "~/domain/settings/schema";
import { takenBy } from "~/domain/site/address";
import type { PageData } from "~/domain/site/page";
import type { PageEntry } from "~/domain/site/page-entry";
import { readAddresses } from "./addresses";
import { applyEntry } from "./apply-entry";
import { checkLinks } from "./check-links";
import { textCheck } from "./check-texts";
import type { Refuse } from "./refuse";

/** What a page is made of. */
export interface Lineage {
  /** The built-in page that it goes back to. */
  builtIn: string;
  /** The entries of the operator's pages that it is a copy of, the oldest first. */
  inherited: PageEntry[];
  own?: PageEntry;
  /** The page with this entry in place of its own, checked in the same way. */
  pageWith(entry: PageEntry, refuse: Refuse): PageData;
}

export interface WrittenPages {
  /** The built-in pages, and then the operator's. */
  pages: PageData[];
  /** For each former address, the present one. */
  moved: ReadonlyMap<string, string>;
  lineageOf(path: string): Lineage | undefined;
}

/** The built-in pages as `pages` changes them, and the new ones. Throws `SiteMistakes`. */
export function applyEntries(written: readonly PageData[], settings: Settings): WrittenPages {
  const mistakes: SettingsMistake[] = [];
  const refuseAt =
    (path: string): Refuse =>
    (key, problem) =>
      mistakes.push({ key: ["pages", path, ...key.map(String)], problem });
  const builtIn = new Map(written.map((page) => [page.path, page]));
  const entries = new Map(Object.entries(settings.pages));
  const moved = readAddresses(builtIn, entries, refuseAt);
  const present = (path: string): string => moved.get(path) ?? path;
  /** Undefined for a page that cannot be made. */
  const own = new Map<string, PageData | undefined>();
  const underWay = new Set<string>();
  /** Each page before its own entry. */
  const starts = new Map<string, PageData>();
  const checkTexts = textCheck(settings);

  function changed(page: PageData): PageData {
    starts.set(page.path, page);
    const entry = entries.get(page.path);
    if (!entry) return page;
    checkTexts(page, entry, refuseAt(page.path));
    return applyEntry(page, entry, refuseAt(page.path));
  }

  /** A page below another that belongs to it, as a challenge's completion does, is copied with it. */
  function copyParts(original: PageData, copy: PageData): void {
    const path = `${copy.path}/completion`;
    const from = `${original.path}/completion`;
    const part = builtIn.get(from) ?? own.get(from);
    if (part?.partOf !== original.path) return;
    if (builtIn.has(path) || entries.get(path)?.from !== undefined || moved.has(path)) {
      refuseAt(copy.path)([], takenBy(path, present(path)));
      return;
    }
    const formerly = copy.formerly?.map((former) => `${former}/completion`);
    for (const former of formerly ?? []) moved.set(former, path);
    own.set(path, changed({ ...part, path, from, formerly, partOf: copy.path }));
  }

  /** Copies start from a built-in page as we ship it, whatever its own entry changes. */
  function pageAt(path: string): PageData | undefined {
    if (builtIn.has(path) || own.has(path)) return builtIn.get(path) ?? own.get(path);
    const { from, formerly } = entries.get(path) ?? {};
    if (from === undefined) {
      const parent = path.replace(/\/completion$/, "");
      if (parent !== path && !underWay.has(parent)) pageAt(parent);
      return own.get(path);
    }
    if (underWay.has(path)) return undefined;
    underWay.add(path);
    const original = pageAt(present(from));
    if (original) {
      const copy = changed({ ...original, path, from: original.path, formerly });
      own.set(path, copy);
      copyParts(original, copy);
    } else {
      own.set(path, undefined);
      refuseOriginal(path, present(from));
    }
    underWay.delete(path);
    return own.get(path);
  }

  function refuseOriginal(path: string, from: string): void {
    if (underWay.has(from)) {
      refuseAt(path)(["from"], {
        nl: `${path} is via ${from} een kopie van zichzelf. Begin bij een ingebouwde pagina.`,
        en: `${path} is a copy of itself, by way of ${from}. Start from a built-in page.`,
      });
    } else if (!entries.has(from)) {
      refuseAt(path)(["from"], {
        nl: `Er is geen pagina ${from} om van uit te gaan.`,
        en: `There is no page ${from} to start from.`,
      });
    }
  }

  for (const [path, { from }] of entries) {
    if (pageAt(path) || from !== undefined) continue;
    refuseAt(path)(["from"], {
      nl: `${path} is geen ingebouwde pagina. Zeg met "from" van welke pagina het een kopie is, zoals /capture.`,
      en: `${path} is no built-in page. Say with "from" which page it is a copy of, such as /capture.`,
    });
  }

  function followMove(page: PageData): PageData {
    const { form } = page;
    if (!form?.next || !moved.has(form.next.path)) return page;
    return { ...page, form: { ...form, next: { ...form.next, path: present(form.next.path) } } };
  }

  const made = [...written.map(changed), ...own.values()].filter((page) => page !== undefined);
  const pages = made.map(followMove);
  const exists = (path: string): boolean => builtIn.has(path) || own.has(present(path));
  const thanks = new Set(pages.filter(({ role }) => role === "thank-you").map(({ path }) => path));
  const thanksForPurchase = (path: string): boolean => thanks.has(present(path));
  const targets = { exists, thanksForPurchase, settings };
  for (const page of pages) {
    checkLinks(page, entries.get(page.path) ?? {}, targets, refuseAt(page.path));
  }
  if (mistakes.length > 0) throw new SiteMistakes(mistakes);

  function lineageOf(path: string): Lineage | undefined {
    const start = starts.get(path);
    if (!start) return undefined;
    const { from = path } = start;
    const original = builtIn.has(from) ? undefined : lineageOf(from);
    return {
      builtIn: original?.builtIn ?? from,
      inherited: [...(original?.inherited ?? []), ...(original?.own ? [original.own] : [])],
      own: entries.get(path),
      pageWith(entry, refuse): PageData {
        checkTexts(start, entry, refuse);
        const page = followMove(applyEntry(start, entry, refuse));
        checkLinks(page, entry, targets, refuse);
        return page;
      },
    };
  }
  return { pages, moved, lineageOf };
}

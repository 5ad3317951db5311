import type { PageDraft } from "./page-draft";

/** Work that the server has not confirmed. */
export interface UnsavedWork {
  /** What the server was last known to hold. */
  base: PageDraft;
  page: PageDraft;
  /** What was sent without a reply, and so may or may not have been saved. */
  sent?: PageDraft;
}

export interface Backup {
  read(): UnsavedWork | undefined;
  /** False if the browser would not keep it. */
  write(work: UnsavedWork | undefined): boolean;
}

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** A browser may refuse storage, or have none left. The editor then still warns before leaving. */
function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/**
 * Keeps work in each of the stores, and reads from the first that has some. With the tab's own
 * storage before the shared one, a reload finds its own work, and a new tab that of a closed one.
 */
export function backUpIn(stores: () => Store[], key: string): Backup {
  let own: string | undefined;
  const available = attempt(stores) ?? [];
  return {
    read(): UnsavedWork | undefined {
      own = available.map((store) => store.getItem(key)).find(Boolean) ?? undefined;
      const work = attempt<UnsavedWork>(() => JSON.parse(own ?? ""));
      return work?.base && work.page ? work : undefined;
    },
    write(work): boolean {
      const text = work && JSON.stringify(work);
      for (const store of available) {
        if (text) attempt(() => store.setItem(key, text));
        else if (store.getItem(key) === own) store.removeItem(key);
      }
      own = text;
      return available.some((store) => store.getItem(key) === text);
    },
  };
}

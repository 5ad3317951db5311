import type { OffersState } from "~/domain/catalogue/offers";
import { timedFetch } from "./api/timed-fetch";
import { readEntry, writeEntry } from "./history-entry";
import { shownOffers } from "./tracking/current-page";

/** How long a page that stays in view can be behind on a full month or a changed setting. */
const recheckMs = 60_000;

/** How long a page waits after a reload that brought the same offers back. */
const retryMs = 10 * 60_000;

/** A reload would lose what was typed. Such a page waits, and `/go` still tells its visitor. */
function isTyping(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    "form input:not([type=radio], [type=checkbox], [type=range], [type=hidden]), form textarea, form select",
  );
  return Array.from(fields).some(({ value }) => value !== "");
}

/** A cache that keeps serving the outdated page must not make it reload over and over. */
function replaceOutdated(version: string): void {
  const key = "outdated_offers";
  const last = readEntry(key) as { version: string; at: number } | undefined;
  if (isTyping() || (last?.version === version && Date.now() - last.at < retryMs)) return;
  writeEntry({ [key]: { version, at: Date.now() } });
  location.reload();
}

/** Calls `check` after the wait that it asks for, and whenever the visitor returns to the page. */
function keepChecking(firstWaitMs: number, check: () => Promise<number>): void {
  let timer: ReturnType<typeof setTimeout>;
  function schedule(waitMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(run, Math.min(Math.max(waitMs, 0), recheckMs));
  }
  async function run(): Promise<void> {
    if (!document.hidden) schedule(await check());
  }
  schedule(firstWaitMs);
  document.addEventListener("visibilitychange", run);
  addEventListener("pageshow", ({ persisted }) => persisted && run());
  addEventListener("online", run);
}

/** Reloads a page whose offers have changed. The server says so, because a phone's clock may be off. */
export function watchOffers(): void {
  const shown = shownOffers();
  if (!shown) return;
  const waitMs = (shown.changesAt ?? Infinity) - Date.now();
  // A deadline that has passed already means a fast clock or an old page, and neither is urgent.
  keepChecking(waitMs > 0 ? waitMs : 5000, async () => {
    const current = await timedFetch<Partial<OffersState & { now: number }>>(
      `/api/offers?market=${shown.market}`,
      undefined,
      (response) => response.json(),
    );
    if (!current?.now) return recheckMs / 6;
    if (current.version !== shown.version) replaceOutdated(shown.version);
    return (current.changesAt ?? Infinity) - current.now;
  });
}

/** An exported page holds its later prices itself, and picks them by the clock as it loads. */
export function watchDeadline(): void {
  const left = (): number =>
    Number(document.documentElement.dataset.pricesUntil ?? Infinity) - Date.now();
  if (left() === Infinity) return;
  keepChecking(left(), async () => {
    if (left() > 0) return left();
    if (!isTyping()) location.reload();
    return recheckMs;
  });
}

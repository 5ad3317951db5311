/** Chromium runs a page in advance when it expects a visit. Nothing may count until that comes. */
export function whenShown(start: () => unknown): void {
  if ("prerendering" in document && document.prerendering) {
    document.addEventListener("prerenderingchange", start, { once: true });
  } else start();
}

export interface Wording {
  key: string;
  wording: string;
}

/** What a page may put around a text: footnote marks and quotes. */
const trimmings = /[¹²³⁰⁴-⁹˒“”„«»]/g;

function tidy(text: string): string {
  return text.replace(trimmings, "").replace(/\s+/g, " ").trim();
}

/** How many of a wording's own characters a rendered text has, or -1 if it is not that wording. */
export function matchOf(wording: string, rendered: string): number {
  const shown = tidy(rendered);
  const [first = "", ...rest] = tidy(wording).split(/\{\w+\}/);
  const last = rest.pop();
  if (last === undefined) return shown === first ? first.length + 1 : -1;
  if (!shown.startsWith(first) || !shown.endsWith(last)) return -1;
  let place = first.length;
  for (const part of rest) {
    place = shown.indexOf(part, place);
    if (place < 0) return -1;
    place += part.length;
  }
  const own = [first, ...rest, last].join("").trim().length;
  return own > 0 && place <= shown.length - last.length ? own : -1;
}

/** Gives each element that shows one of the texts that text's key, as `data-text`. */
export function markTexts(root: Element, texts: readonly Wording[]): void {
  const used = new Set<string>();
  // Each line of a longer text is an element of its own.
  const lines = texts.flatMap(({ key, wording }) =>
    wording.split("\n").map((line) => ({ key, wording: line })),
  );
  for (const element of root.querySelectorAll("*")) {
    element.removeAttribute("data-text");
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    const ownText = own.map(({ textContent }) => textContent).join("");
    if (!ownText.trim()) continue;
    let best = { key: "", score: 0 };
    for (const { key, wording } of lines) {
      const match = Math.max(
        matchOf(wording, ownText),
        matchOf(wording, element.textContent ?? ""),
      );
      // Texts that read the same are given out in order.
      const score = match > 0 && !used.has(key) ? match + 0.5 : match;
      if (score > best.score) best = { key, score };
    }
    if (best.key) element.setAttribute("data-text", best.key);
    used.add(best.key);
  }
}

/** The innermost marked text at a point. The page is inert, so the browser does not say. */
export function textAt(root: Element, x: number, y: number): HTMLElement | undefined {
  return [...root.querySelectorAll<HTMLElement>("[data-text]")].findLast((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isShown = element.checkVisibility?.({ visibilityProperty: true }) ?? true;
    return x >= left && x <= right && y >= top && y <= bottom && isShown;
  });
}

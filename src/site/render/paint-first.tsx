import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { PageScripts } from "./page-scripts";

const heldId = "held-scripts";

/** A slow photo, or a tab that does not paint, must not keep the page from working. */
const longestWaitMs = 2000;

/**
 * Not after a reload, Back or another of our pages: the font is at hand, and a swap would flash. Nor
 * for a link to an anchor, whose scroll would aim at the heights before the swap.
 */
const holdSerif = `if (performance.getEntriesByType("navigation")[0]?.type === "navigate" && !document.referrer.startsWith(location.origin) && !location.hash)
document.documentElement.dataset.serifWaits = "";`;
const holdSans = `document.documentElement.dataset.sansWaits = "";`;

const afterText = `new PerformanceObserver(release).observe({ type: "paint", buffered: true })`;
const afterPhoto = `addEventListener("load", () => requestAnimationFrame(() => setTimeout(release)))`;

/**
 * The serif is fetched before it is used, so that the headings are laid out again only once. Each
 * request gets a task of its own: ten at once would hold up a tap.
 */
const releaseScript = (when: string): string => `{
const { dataset } = document.documentElement;
const held = [...document.importNode(document.getElementById("${heldId}").content, true).children];
const swap = () => delete dataset.serifWaits;
const release = () => {
  delete dataset.sansWaits;
  document.fonts.load("500 1em Newsreader").then(swap, swap);
  for (const tag of held.splice(0)) {
    tag.async = false;
    setTimeout(() => document.body.append(tag));
  }
};
setTimeout(release, ${longestWaitMs});
${when};
}`;

export interface LoadOrder {
  head?: ReactNode;
  /** Goes last in the body. */
  scripts?: ReactNode;
}

/** Rendered apart, or React would move the preloads out of the template and into the head. */
function heldUntil(when: string, ...tags: ReactNode[]): ReactNode {
  const html = tags.map((some) => renderToStaticMarkup(some)).join("");
  return (
    <>
      <template id={heldId} dangerouslySetInnerHTML={{ __html: html }} />
      <script>{releaseScript(when)}</script>
    </>
  );
}

/**
 * Each request and each pending font puts off the first paint, so the serif and the islands wait for
 * it. React does not: it takes so long that the islands still arrive with it.
 *
 * A photo that opens a page is its largest paint, and takes twice as long beside other files, so
 * everything waits for that. A view marks such a photo with `fetchPriority="high"`.
 */
export function paintFirst(html: string, { entries, imports, react }: PageScripts): LoadOrder {
  if (entries.length === 0) return {};
  const scripts = entries.map((src) => <script key={src} type="module" src={src} />);
  const preloads = imports.map((href) => <link key={href} rel="modulepreload" href={href} />);
  if (/<img [^>]*fetchPriority="high"/.test(html)) {
    return {
      head: <script>{holdSerif + holdSans}</script>,
      scripts: heldUntil(afterPhoto, scripts, preloads),
    };
  }
  return {
    head: (
      <>
        {react && <link rel="modulepreload" href={react} fetchPriority="low" />}
        <script>{holdSerif}</script>
      </>
    ),
    scripts: (
      <>
        {scripts}
        {heldUntil(afterText, preloads)}
      </>
    ),
  };
}

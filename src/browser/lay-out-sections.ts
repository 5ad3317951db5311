import { nextTask } from "./tracking/next-task";

/** Those inside an island are React's to change. */
function waitingSections(): NodeListOf<Element> {
  return document.querySelectorAll("section:not([data-laid-out], [data-island] *)");
}

/**
 * Gives the sections that `site.css` holds back their real heights: one a frame, after the fonts
 * that are loading. Asking for a style and for a size gets each done in a task of its own, apart from
 * the paint. All three at once would hold up a tap.
 */
export async function layOutSections(): Promise<void> {
  await document.fonts.ready;
  for (const section of waitingSections()) {
    await new Promise(requestAnimationFrame);
    await nextTask();
    getComputedStyle(section.firstElementChild ?? section).getPropertyValue("color");
    await nextTask();
    section.toggleAttribute("data-laid-out", true);
    section.getBoundingClientRect();
  }
}

/** Comes before a scroll to a place on the page, which would otherwise aim at guessed heights. */
export function layOutSectionsNow(): void {
  for (const section of waitingSections()) section.toggleAttribute("data-laid-out", true);
}

import { nextTask } from "~/browser/tracking/next-task";

const slowSectionMs = 35;

/**
 * Lays out the sections that the stylesheet left for later, one at a time so that no tap waits. On
 * a phone too slow for that, the browser does each as it scrolls near.
 */
export async function layOutRest(): Promise<void> {
  const sections = document.querySelectorAll("main section ~ section");
  if (sections.length === 0) return;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A remembered scroll position, or an anchor with an ad's parameters behind it, cannot wait.
  if (navigation?.type !== "navigate" || location.hash !== "") {
    for (const section of sections) section.setAttribute("data-laid-out", "");
    return;
  }
  // Their arrival would have it all done again.
  await document.fonts?.ready;
  for (const section of sections) {
    await nextTask();
    const start = performance.now();
    section.setAttribute("data-laid-out", "");
    // Asking for its place makes the browser do the work now.
    section.getBoundingClientRect();
    if (performance.now() - start > slowSectionMs) return;
  }
}

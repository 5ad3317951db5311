/** The element that React takes over, and the one that holds its props. */
export const pageRootId = "page";
export const pageDataId = "page-data";

/** Lets styles and tests tell that the page's controls work. */
export function markAlive(): void {
  document.documentElement.setAttribute("data-hydrated", "");
}

/** The element around a page's sections, and the one that holds the props of its islands. */
export const pageRootId = "page";
export const pageDataId = "page-data";
/** On an exported page, the hidden element around the sections that wait for the access code. */
export const behindGateId = "behind-gate";

/** Lets styles and tests tell that the page's controls work. */
export function markHydrated(): void {
  document.documentElement.setAttribute("data-hydrated", "");
}

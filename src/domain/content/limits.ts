/** In characters. The file has limits of its own, and a page's texts have `pageLimits`. */
export const draftLimits = {
  /** A whole document, as JSON: as much as the settings file may hold. */
  document: 1_000_000,
  value: 5000,
} as const;

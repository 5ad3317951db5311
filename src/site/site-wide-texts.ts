/**
 * Whether a text, by its key without the language, reads the same on every page. The opt-in is
 * stored as proof of consent, and the survey's answers are counted together.
 */
export function isSiteWide(key: string): boolean {
  return /^(site|exported|consent|survey\.questions)\.|^lead-form\.optIn$/.test(key);
}

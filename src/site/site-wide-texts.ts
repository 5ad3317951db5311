/**
 * Whether a text, by its key without the language, reads the same on every page. The opt-in is
 * stored as proof of consent, the survey's answers are counted together, and an example testimonial
 * is no place for a real one.
 */
export function isSiteWide(key: string): boolean {
  return /^(site|exported|consent|survey\.questions)\.|^lead-form\.optIn$|^testimonials\.example/.test(
    key,
  );
}

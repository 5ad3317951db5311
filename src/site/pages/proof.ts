import type { SectionData } from "~/domain/site/page";

/** The operator's trades and testimonials. Both fold away where there are none. */
export const proof: readonly SectionData[] = [
  { type: "latest-trades" },
  { type: "testimonials", ownOnly: true, shaded: true },
];

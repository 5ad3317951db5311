export { DraftTooLarge } from "./check-draft";
export type * from "./content";
export { createContent } from "./create-content";
export { followPublished } from "./follow-published";
export { loadPublished } from "./published";
export { seedSettings } from "./write-revision";

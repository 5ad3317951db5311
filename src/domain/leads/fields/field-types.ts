// The types that a page can give its own fields.
export { text } from "./text";

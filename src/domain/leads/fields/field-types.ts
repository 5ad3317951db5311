// The types that a page can give its own fields.
export { checkbox } from "./checkbox";
export { choice } from "./choice";
export { phone } from "./phone";
export { text } from "./text";

export { withFormerPages } from "./former-pages";
export { type ShownPages, startShownPages } from "./shown-pages";
export { readOptionNumbers } from "./survey-wordings";

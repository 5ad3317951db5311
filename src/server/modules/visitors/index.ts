export { rememberAffiliate, rememberArrival } from "./arrival-cookies";
export { cookieLine } from "./cookie-lines";
export {
  identifyVisitor,
  isBot,
  referringPage,
  type VisitorDependencies,
} from "./identify-visitor";
export { reportUnfilledMacro } from "./unfilled-macro";
export type { AdMatch, Visitor } from "./visitor";

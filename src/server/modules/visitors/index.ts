export { mayCount } from "./ad-consent";
export { isPrefetch } from "./arrival";
export { rememberAffiliate, rememberArrival } from "./arrival-cookies";
export { cookieLine } from "./cookie-lines";
export {
  identifyVisitor,
  isBot,
  newSessionId,
  referringPage,
  type VisitorDependencies,
} from "./identify-visitor";
export { reportUnfilledMacro } from "./unfilled-macro";
export type { AdMatch, Visitor } from "./visitor";

export { rememberArrival } from "./arrival-cookies";
export {
  identifyVisitor,
  isBot,
  referringPage,
  type VisitorDependencies,
} from "./identify-visitor";
export type { AdMatch, Visitor } from "./visitor";

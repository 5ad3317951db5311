export { type AccessGate, openAccessGate } from "./access-gate";
export { accessRoutes } from "./access-routes";

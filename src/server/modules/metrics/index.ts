export { countTraffic } from "./count-traffic";
export { metricsRoutes } from "./metrics-route";

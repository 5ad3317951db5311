export { providerHookRoutes } from "./hook-route";

export { checkoutRoutes } from "./checkout-route";

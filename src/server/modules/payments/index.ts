export { anonymous } from "./erased-buyers";
export { paymentRoutes } from "./payment-route";
export { purchasesIn, type RevenueRow, revenueByAd, revenueColumns, total } from "./revenue";

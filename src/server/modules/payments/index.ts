export { anonymous } from "./erased-buyers";
export { erasureHashes } from "./erasure-hashes";
export { paymentRoutes } from "./payment-route";
export { purchasesIn, type RevenueRow, revenueByAd, revenueColumns, total } from "./revenue";

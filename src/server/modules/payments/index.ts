export {
  buyerKey,
  inEuros,
  isCounted,
  netCents,
  netCentsWithoutVat,
  total,
  withoutMarketVat,
} from "./amounts";
export { anonymous } from "./erased-buyers";
export { erasureHashes } from "./erasure-hashes";
export { leadRevenue } from "./lead-revenue";
export { factOf, type PaymentRow, stepsOf } from "./ledger";
export { lockPurchase, purchaseLocks } from "./lock-purchase";
export { providers } from "./providers";
export { recordPayment } from "./record-payment";
export { purchasesIn, revenueByAd, revenueColumns } from "./revenue";

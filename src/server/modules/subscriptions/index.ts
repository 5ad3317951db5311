export { isTheirPayment, monthlyWithoutVat } from "./amounts";
export { catchUpSubscriptions } from "./catch-up";
export { factRow } from "./evidence";
export { readMissingEvents } from "./missing-events";
export {
  forgetSubscriptionMessages,
  readSubscriptionsOf,
  type SubscriptionRecord,
} from "./of-person";
export { readMonthlyChurn } from "./read-churn";
export { readReport } from "./read-report";
export { readRunning } from "./read-running";
export { readSubscribers, type Subscribers } from "./read-subscribers";
export { recordSubscription } from "./record";

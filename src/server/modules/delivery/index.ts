export {
  conversionLifeMs,
  platformDestinationName,
  withoutIpAddress,
} from "./channels/ad-platforms/ad-platform-channel";
export type { Destination } from "./channels/channel";
export { flowWebhooks } from "./channels/webhook/webhook-channel";
export { type DestinationReport, deliveryReport } from "./delivery-report";
export { unpaused } from "./destination-state";
export { checkDestinations, listDestinations } from "./destinations";
export { enqueue, type Message, namesFor, priorities } from "./enqueue";
export { mostAtOnce } from "./lane";
export { findDeliveries, healthOf, readDeliveries } from "./list-deliveries";
export { startOutbox } from "./outbox-worker";
export { replay, replayOne, reroute } from "./replay";

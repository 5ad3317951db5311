export { enqueueAlert, sendAlertNow } from "./alerts";
export {
  conversionLifeMs,
  platformDestinationName,
  withoutIpAddress,
} from "./channels/ad-platforms/ad-platform-channel";
export type { Destination } from "./channels/channel";
export type {
  Composed,
  MailComposer,
  MailResult,
  OutgoingMail,
} from "./channels/smtp/outgoing-mail";
export { isMailSetUp, mailDestination } from "./channels/smtp/smtp-channel";
export { isSignedWith } from "./channels/webhook/signature";
export { alertName, flowWebhooks } from "./channels/webhook/webhook-channel";
export { type DeliveryReport, type DestinationReport, deliveryReport } from "./delivery-report";
export { unpaused } from "./destination-state";
export { checkDestinations, isReservedDestination, listDestinations } from "./destinations";
export { enqueue, type Message } from "./enqueue";
export { maxAtOnce } from "./lane";
export { type Delivery, findDeliveries, readDeliveries } from "./list-deliveries";
export { countQueuedMails, enqueueMails, enqueueReadyMail } from "./mail-queue";
export { type MailStatus, readMailStatus } from "./mail-status";
export { startOutbox } from "./outbox-worker";
export { isReplayable, replay, replayOne, reroute } from "./replay";
export { namesFor, priorities } from "./routing";

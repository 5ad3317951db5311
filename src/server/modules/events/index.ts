export { eventRoutes } from "./event-api";
export { joinEarlierEvents } from "./join-events";
export { consentColumns } from "./record-consent";
export { createEventRecorder, type RecordEvents } from "./record-events";

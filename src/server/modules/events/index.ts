export { eventRoutes } from "./event-api";
export { joinEventsStep } from "./join-events";
export { createEventRecorder, type RecordEvents } from "./record-events";

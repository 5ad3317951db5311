import type { FlowEventName } from "~/domain/visits/flow-events";
import { createDuplicateGuard } from "./duplicate-guard";
import { queueEvent } from "./event-queue";

const maySend = createDuplicateGuard();

export function sendFlowEvent(name: FlowEventName, answer: string): void {
  if (maySend(name, answer)) queueEvent({ type: "flow", name, answer });
}

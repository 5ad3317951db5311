import type { Answer } from "~/domain/visits/flow-turn";
import { queueEvent } from "./event-queue";

export function sendFlowEvents(answers: Answer[], run: string | undefined): void {
  for (const answer of answers) queueEvent({ type: "flow", ...answer, run });
}

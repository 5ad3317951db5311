import { formFlows } from "~/domain/delivery/flows";
import { echoSuffix } from "~/domain/delivery/webhook-payloads";
import type { OutboxTable, Stream } from "~/server/platform/database/tables/delivery";
import type { Destination } from "./channels/channel";

/** The lower goes first. */
export const priorities = { lead: 0, event: 1 } as const;

export type Routable = Pick<OutboxTable, "flow" | "priority" | "message_id">;

/** An answer, or the repeat of a signup in another shape. */
function followsSignup({ flow, priority, message_id }: Routable): boolean {
  const isSignup = priority === priorities.lead && !message_id.endsWith(echoSuffix);
  return !isSignup && formFlows.some((formFlow) => formFlow === flow);
}

export function namesFor(flow: Stream, destinations: Destination[]): string[] {
  return destinations.filter(({ flows }) => flows.includes(flow)).map(({ name }) => name);
}

/** The names of the destinations that get a message. */
export function takersOf(message: Routable, destinations: Destination[]): string[] {
  const willing = destinations.filter(
    ({ signupsOnly }) => !(signupsOnly && followsSignup(message)),
  );
  return namesFor(message.flow, willing);
}

/** The flows that some destination takes, or has turned down. */
export function answeredFlows(destinations: Destination[]): Stream[] {
  return [...new Set(destinations.flatMap(({ flows, declines = [] }) => [...flows, ...declines]))];
}

/** Nobody takes it because the operator chose so. It is not kept, or it would pass for stranded. */
export function isUnwanted(message: Routable, destinations: Destination[]): boolean {
  return (
    takersOf(message, destinations).length === 0 &&
    answeredFlows(destinations).includes(message.flow)
  );
}

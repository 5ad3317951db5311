/** The flows of the forms, and of the answers that go with them. */
export const formFlows = [
  "capture",
  "capture_fb",
  "join",
  "start_ig",
  "start_tt",
  "start_x",
  "fb2",
  "challenge",
  "challengefb",
  "questionnairefb",
  "waiting_list",
] as const;

export const challengeFlows = ["challenge", "challengefb"] as const;

export function isChallengeFlow(flow: string): boolean {
  return challengeFlows.some((known) => known === flow);
}

/** What a destination receives when it names no flows. Its receiver expects no other kinds. */
export const defaultFlows = [...formFlows, "purchase"] as const;

/** A flow is a stream of webhook calls; the operator chooses destinations per flow. */
export const flows = [...defaultFlows, "checkout", "subscription", "person"] as const;
export type Flow = (typeof flows)[number];

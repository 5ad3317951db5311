/** A flow is a stream of webhook calls; the operator chooses destinations per flow. */
export const flows = [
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
  "purchase",
] as const;
export type Flow = (typeof flows)[number];

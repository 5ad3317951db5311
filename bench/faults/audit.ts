import type { ReceivedRequest } from "../../tests/support/receiver";
import { emailOf } from "./traffic";

export interface StoredLead {
  email: string;
  submissions: number;
}

/** Sets what clients were promised against the export and against what the receiver saw. */
export function audit(
  acknowledged: Set<string>,
  stored: StoredLead[],
  calls: ReceivedRequest[],
): { repeats: number; problems: string[] } {
  const timesStored = new Map<string, number>();
  for (const { email, submissions } of stored) {
    timesStored.set(email, (timesStored.get(email) ?? 0) + submissions);
  }
  const firstBodies = new Map(calls.toReversed().map(({ body, raw }) => [body.email, raw]));
  const accepted = calls.filter(({ status }) => status === 200);
  const delivered = new Set(accepted.map(({ body }) => body.email));
  const promised = new Set([...acknowledged].map(emailOf));

  const findings = {
    lost: [...promised].filter((email) => !timesStored.has(email)),
    "stored twice": [...timesStored.values()].filter((times) => times > 1),
    "stored but never sent in": stored.filter(({ email }) => !promised.has(email)),
    "not delivered": [...promised].filter((email) => !delivered.has(email)),
    "sent with another webhook-id": calls.filter(
      ({ headers, body }) => emailOf(String(headers["webhook-id"])) !== body.email,
    ),
    "repeated with another body": calls.filter(
      ({ body, raw }) => firstBodies.get(body.email) !== raw,
    ),
  };
  return {
    repeats: calls.length - firstBodies.size,
    problems: Object.entries(findings)
      .filter(([, found]) => found.length > 0)
      .map(([finding, found]) => `${found.length} ${finding}`),
  };
}

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { postLead } from "../../tests/support/http-client";

export const clients = 32;
export const clientRetryMs = 50;

export interface Traffic {
  total: number;
  acknowledged: Set<string>;
  /** Posts that were answered with 503, and posts whose connection broke. */
  counts: { refused: number; broken: number };
  done: Promise<unknown>;
}

export function emailOf(id: string): string {
  return `${id}@example.com`;
}

/** Posts each lead until it is acknowledged, always with the same id, to the sites in turn. */
export function startTraffic(total: number, sites: () => string[], signal: AbortSignal): Traffic {
  const acknowledged = new Set<string>();
  const counts = { refused: 0, broken: 0 };
  let begun = 0;
  let turn = 0;

  async function isTaken(id: string): Promise<boolean> {
    const site = sites()[turn++ % sites().length];
    if (!site) return false;
    const reply = await postLead(site, { id, email: emailOf(id) }).catch(() => null);
    if (!reply) counts.broken++;
    else if (reply.status === 503) counts.refused++;
    else if (reply.status === 200 && reply.json().id === id) return true;
    else throw new Error(`a lead was answered with ${reply.status} ${reply.text}`);
    return false;
  }

  async function client(): Promise<void> {
    while (begun++ < total) {
      const id = randomUUID();
      while (!(await isTaken(id))) await sleep(clientRetryMs, null, { signal });
      acknowledged.add(id);
    }
  }

  const done = Promise.all(Array.from({ length: clients }, client));
  return { total, acknowledged, counts, done };
}

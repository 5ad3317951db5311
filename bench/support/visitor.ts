import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { postLead, send } from "../../tests/support/http-client";

export async function timed(request: () => Promise<{ status?: number }>): Promise<number> {
  const start = performance.now();
  const { status } = await request();
  if (status !== 200) throw new Error(`A request was answered with ${status}.`);
  return performance.now() - start;
}

/** The slowest page or lead of a visitor who keeps coming while the work lasts. */
export async function slowestVisit(site: string, work: () => Promise<unknown>): Promise<number> {
  let isDone = false;
  let slowest = 0;
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const page = await timed(() => send(`${site}/capture`));
    const lead = await timed(() => postLead(site, { email: `${randomUUID()}@example.com` }));
    slowest = Math.max(slowest, page, lead);
    await sleep(10);
  }
  await working;
  return Math.round(slowest);
}

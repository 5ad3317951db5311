import { once, setMaxListeners } from "node:events";
import { startReceiver } from "../../tests/support/receiver";
import type { Figure } from "../support/report";
import { audit } from "./audit";
import { leadCount, Stage, settings } from "./stage";
import { clientRetryMs, clients } from "./traffic";

/** What shows that the fault really happened: counts by name, none of which may be zero. */
export type Evidence = Record<string, number>;

export interface Scenario {
  name: string;
  needsPostgres?: boolean;
  /** Starts the funnels and the traffic, and causes the fault. The evidence is read at the end. */
  play(stage: Stage): Promise<() => Evidence>;
}

const deadlineSeconds = 300;
const { limits, delivery } = settings;

export const conditions = `Each scenario sends ${leadCount} leads (FAULT_LEADS) from ${clients} clients, and has ${deadlineSeconds} s.
A client retries after ${clientRetryMs} ms with the same id until its lead is acknowledged.
Limit: ${limits.leadsPerMinute} leads a minute. Pace: ${delivery.ratePerSecond} deliveries a second, with a timeout of ${delivery.timeoutSeconds} s. Retries after ${delivery.retrySeconds.join(", ")} s.
Sound: no acknowledged lead is lost or stored twice, all are delivered, and every repeat has the same webhook-id and body.`;

async function playOut(scenario: Scenario, stage: Stage): Promise<[string[], string[]]> {
  const readEvidence = await scenario.play(stage);
  const { traffic, receiver, funnels } = stage;
  const [funnel] = funnels;
  if (!traffic || !funnel) throw new Error("the scenario left no traffic or no funnel");
  await traffic.done;
  // The command takes a core for a moment, so it is asked only once the calls have died down.
  await stage.until(async () => {
    if (Date.now() - (receiver.requests.at(-1)?.at ?? 0) < 500) return false;
    const { code, stdout } = await funnel.command("deliveries");
    return code === 0 && !/ [1-9]\d* waiting/.test(stdout);
  }, 500);

  const { acknowledged } = traffic;
  const { repeats, problems } = audit(acknowledged, await funnel.leads(), receiver.requests);
  const evidence = Object.entries(readEvidence());
  const facts = evidence.map(([name, count]) => `${count} ${name}`);
  return [
    [`${acknowledged.size} acknowledged`, ...facts, `${repeats} repeat deliveries`],
    [...problems, ...evidence.filter(([, count]) => !count).map(([name]) => `no ${name}`)],
  ];
}

export async function runTrial(scenario: Scenario): Promise<Figure> {
  if (!Number.isInteger(leadCount) || leadCount < 1000) {
    console.error("FAULT_LEADS: expected a whole number of 1000 or more.");
    process.exit(2);
  }
  const startedAt = performance.now();
  const ending = new AbortController();
  const deadline = setTimeout(() => ending.abort(), deadlineSeconds * 1000);
  setMaxListeners(0, ending.signal);
  const stage = new Stage(await startReceiver(), ending.signal);
  const overdue = once(ending.signal, "abort").then(() => Promise.reject(ending.signal.reason));

  const [facts, problems] = await Promise.race([playOut(scenario, stage), overdue]).catch(
    (error: Error) => [
      [
        `${stage.traffic?.acknowledged.size ?? 0} acknowledged, ${stage.receiver.requests.length} calls`,
      ],
      [ending.signal.aborted ? "out of time" : error.message.replace(/\s+/g, " ")],
    ],
  );
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  clearTimeout(deadline);
  ending.abort();
  await stage.close();
  return {
    measure: scenario.name,
    result: `${problems.join(", ") || "Sound"} in ${seconds} s: ${facts.join(", ")}`,
    target: "Sound",
    isMet: problems.length === 0,
  };
}

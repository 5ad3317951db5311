import { setTimeout as sleep } from "node:timers/promises";
import { type Funnel, startFunnel, temporaryFolder } from "../../tests/support/funnel-process";
import { type Cluster, startCluster } from "../../tests/support/postgres";
import { type Receiver, startReceiver } from "../../tests/support/receiver";
import { startTraffic, type Traffic } from "./traffic";

export const leadCount = Number(process.env.FAULT_LEADS ?? 10_000);

/** The defaults would spread 10,000 deliveries over eight minutes, and retries over days. */
export const settings = {
  limits: { leadsPerMinute: 10_000_000 },
  delivery: { ratePerSecond: 5000, timeoutSeconds: 2, retrySeconds: [1, 1, 2, 2, 4, 4, 8, 8, 16] },
};

/** What a scenario plays on: funnels that share their storage, one receiver, and the clients. */
export class Stage {
  readonly funnels: Funnel[] = [];
  readonly dir: string = temporaryFolder();
  readonly env: Record<string, string>;
  /** Run in reverse, after the funnels have ended. */
  readonly cleanUps: (() => unknown)[] = [];
  traffic: Traffic | undefined;

  constructor(
    readonly receiver: Receiver,
    private readonly signal: AbortSignal,
  ) {
    this.env = { WEBHOOK_URL: receiver.url };
  }

  async usePostgres(): Promise<Cluster> {
    const cluster = await startCluster();
    this.cleanUps.push(cluster.stop);
    this.env.DATABASE_URL = await cluster.createDatabase();
    return cluster;
  }

  /** Call before the start. Returns what counts the alerts that hold some words. */
  async hearAlerts(): Promise<(words: string) => number> {
    const slack = await startReceiver();
    this.cleanUps.push(slack.close);
    this.env.ALERT_WEBHOOK_URL = slack.url;
    return (words) => slack.requests.filter(({ body }) => body.text.includes(words)).length;
  }

  async start(): Promise<Funnel> {
    this.signal.throwIfAborted();
    // Written once, or a running funnel could read a half-written file.
    const written = this.funnels.length === 0 ? settings : undefined;
    const funnel = await startFunnel({ settings: written, env: this.env, dir: this.dir });
    this.funnels.push(funnel);
    return funnel;
  }

  /** Takes the funnel out of the clients' rotation as it dies, like a load balancer. */
  async kill(funnel: Funnel): Promise<void> {
    this.funnels.splice(this.funnels.indexOf(funnel), 1);
    const code = await funnel.stop("SIGKILL");
    if (code !== null) throw new Error(`a funnel had already exited with ${code}`);
  }

  sendLeads(): Traffic {
    this.traffic = startTraffic(leadCount, () => this.funnels.map(({ url }) => url), this.signal);
    // The trial awaits it later; until then a failure must not count as unhandled.
    this.traffic.done.catch(() => {});
    return this.traffic;
  }

  async until(condition: () => unknown, everyMs: number = 5): Promise<void> {
    while (!(await condition())) await sleep(everyMs, null, { signal: this.signal });
  }

  /** Waits until this share of the leads is acknowledged. */
  reach(share: number): Promise<void> {
    return this.until(() => (this.traffic?.acknowledged.size ?? 0) >= share * leadCount);
  }

  /** Does something while that many deliveries wait for their answer, so that it hits them. */
  async amidDeliveries(count: number, act: () => Promise<void>): Promise<void> {
    let open = 0;
    let release = (): void => {};
    const released = new Promise<number>((resolve) => {
      release = (): void => resolve(200);
    });
    this.receiver.respondWith((_, response) => {
      open++;
      response.once("close", () => open--);
      return released;
    });
    await this.until(() => open >= count, 1);
    if (this.traffic?.acknowledged.size === leadCount) {
      throw new Error("the traffic ended before the fault");
    }
    const acting = act();
    this.receiver.respondWith(200);
    await acting;
    release();
  }

  async close(): Promise<void> {
    await Promise.all(this.funnels.map((funnel) => funnel.stop("SIGKILL")));
    await this.receiver.close();
    for (const cleanUp of this.cleanUps.toReversed()) await cleanUp();
  }
}

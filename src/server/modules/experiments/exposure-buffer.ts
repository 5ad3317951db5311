import type { Experiment } from "~/domain/experiments/experiment";
import type { Exposure } from "./store-exposures";

const remembered = 25_000;

/** The first views of one version of an experiment that wait to be stored. */
export class ExposureBuffer {
  readonly waiting: Exposure[] = [];
  /** The run that the last of them went to. */
  runId: number | undefined;
  private recent: Set<string> = new Set();
  private older: Set<string> = new Set();

  constructor(readonly experiment: Experiment) {}

  /** True for a recent visitor. The database knows the others. */
  has(sessionId: string): boolean {
    return this.recent.has(sessionId) || this.older.has(sessionId);
  }

  add(visitorId: string, variant: number): void {
    // A copy, because a slice of a Cookie header keeps the whole header in memory.
    const sessionId = Buffer.from(visitorId, "latin1").toString("latin1");
    if (this.recent.size >= remembered) [this.older, this.recent] = [this.recent, new Set()];
    this.recent.add(sessionId);
    this.waiting.push({ sessionId, variant, at: Date.now() });
  }

  /** In another run, everyone is new again. */
  moveTo(runId: number): void {
    if (this.runId !== undefined && this.runId !== runId) {
      this.older = new Set();
      this.recent = new Set(this.waiting.map(({ sessionId }) => sessionId));
    }
    this.runId = runId;
  }
}

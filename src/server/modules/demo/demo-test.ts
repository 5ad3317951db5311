import type { Experiment } from "~/domain/experiments/experiment";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { CountChange } from "~/server/modules/experiments";
import type { DemoRows } from "./demo-rows";
import type { DemoTestPlan } from "./demo-test-plans";
import type { SeededRandom } from "./seeded-random";

const visitorsPerLead = 8;

interface Worth {
  isLead: boolean;
  cents: number;
}

function sumOf(counts: number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** One run of a demo's split test, which deals out its variants so that it ends as planned. */
export class DemoTest {
  private readonly visitors: number[];
  private readonly leads: number[];
  private readonly cents: number[];
  private readonly arrivals: Map<string, CountChange> = new Map();

  constructor(
    readonly experiment: Experiment,
    private readonly plan: DemoTestPlan,
    readonly run: { id: number; startedAt: number },
    private readonly world: { random: SeededRandom; rows: DemoRows },
  ) {
    this.visitors = plan.visitors.map(() => 0);
    this.leads = plan.leads.map(() => 0);
    this.cents = plan.leads.map(() => 0);
  }

  /** By chance, but with a pull towards the shares, so that a demo of any size keeps to them. */
  private deal(counts: number[], shares: number[], pull: number): number {
    const total = sumOf(counts);
    const weights = shares.map((share, place) =>
      Math.max(0, share + pull * (share * total - (counts[place] ?? 0))),
    );
    let left = this.world.random.next() * sumOf(weights);
    for (const [place, weight] of weights.entries()) {
      left -= weight;
      if (left < 0) return place;
    }
    return 0;
  }

  /** Buyers are too few to leave to chance, so each goes where the money lags most. */
  private dealBuyer(cents: number): number {
    const total = sumOf(this.cents) + cents;
    const lags = this.plan.leads.map((share, place) => share * total - (this.cents[place] ?? 0));
    const variant = lags.indexOf(Math.max(...lags));
    this.cents[variant] = (this.cents[variant] ?? 0) + cents;
    return variant;
  }

  private dealVisitor({ isLead, cents }: Worth): number {
    if (cents > 0) return this.dealBuyer(cents);
    if (isLead) return this.deal(this.leads, this.plan.leads, 0.1);
    return this.deal(this.visitors, this.plan.visitors, 0.01);
  }

  /** Returns the name of the variant that this visitor gets. */
  expose(sessionId: string, at: number, worth: Worth): string {
    const variant = this.dealVisitor(worth);
    for (const counts of worth.isLead ? [this.visitors, this.leads] : [this.visitors]) {
      counts[variant] = (counts[variant] ?? 0) + 1;
    }
    const [runId, day] = [this.run.id, amsterdamDay(at)];
    const row = { session_id: sessionId, run_id: runId, created_at: at };
    this.world.rows.add("exposures", { ...row, variant, counted_for: variant });
    const key = `${day} ${variant}`;
    const visitors = (this.arrivals.get(key)?.change.visitors ?? 0) + 1;
    this.arrivals.set(key, { runId, day, variant, change: { visitors } });
    return this.experiment.variants[variant]?.name ?? "";
  }

  /** How many more visitors it needs, where the demo has few events. */
  missingVisitors(): number {
    const wanted = Math.max(this.plan.minVisitors, visitorsPerLead * sumOf(this.leads));
    return Math.max(0, wanted - sumOf(this.visitors));
  }

  visitorCounts(): CountChange[] {
    return [...this.arrivals.values()];
  }
}

/** An inquiry takes no money, and is `closed` if it never becomes a dispute. */
export const disputeStatuses = ["inquiry", "open", "closed", "lost", "won"] as const;
export type DisputeStatus = (typeof disputeStatuses)[number];

const stepOrder = ["refunded", "failed", ...disputeStatuses] as const;

/** One thing that a provider reported of a refund or a dispute. */
export interface ReversalStep {
  at: number;
  status: (typeof stepOrder)[number];
  /** When `refunded`, the total that stood refunded then. */
  cents: number;
  /** The provider's id for the refund that failed. */
  id?: string;
}

/** The course of a refund or dispute. Its steps are a set, so their order of arrival is of no account. */
export interface Reversal {
  steps: ReversalStep[];
  /** What its events tell of the payment that it takes back. */
  payment: { key?: string; cents?: number; at?: number };
  /** When a dispute began. */
  openedAt?: number;
}

function rankOf({ status }: ReversalStep): number {
  return stepOrder.indexOf(status);
}

/** A total can come back after a failure. Anything else happens once, however often it is told. */
function isRepeat(one: ReversalStep, other: ReversalStep): boolean {
  const isSame = one.status === other.status && one.cents === other.cents && one.id === other.id;
  return isSame && (one.status !== "refunded" || one.at === other.at);
}

export function mergeReversals(one: Reversal, other: Reversal): Reversal {
  const steps = [...one.steps, ...other.steps].sort(
    (a, b) => a.at - b.at || rankOf(a) - rankOf(b) || a.cents - b.cents,
  );
  const opened = [one, other].flatMap(({ openedAt }) => openedAt ?? []);
  return {
    steps: steps.filter((step, at) => steps.findIndex((first) => isRepeat(first, step)) === at),
    payment: { ...one.payment, ...other.payment },
    openedAt: opened.length > 0 ? Math.min(...opened) : undefined,
  };
}

/** How a refund or dispute stands, its amount, and the moment that reports count it at. */
export interface Standing {
  status: DisputeStatus | "failed" | null;
  cents: number;
  at: number;
}

function sumOf(steps: ReversalStep[]): number {
  return steps.reduce((sum, { cents }) => sum + cents, 0);
}

/** A total leaves out the refunds that had failed by then, and still holds those that fail later. */
function standingOfRefund(steps: ReversalStep[]): Standing {
  const failures = steps.filter(({ status }) => status === "failed");
  const [largest] = steps
    .filter(({ status }) => status === "refunded")
    .map(({ at, cents }) => ({ at, asked: cents + sumOf(failures.filter((one) => one.at < at)) }))
    .sort((one, other) => other.asked - one.asked || one.at - other.at);
  return {
    status: failures.length > 0 ? "failed" : null,
    cents: Math.max(0, (largest?.asked ?? 0) - sumOf(failures)),
    at: largest?.at ?? steps[0]?.at ?? 0,
  };
}

/** The last ruling stands. Whop dates an event when it is sent, so a late `open` undoes none. */
function standingOfDispute({ steps, openedAt }: Reversal): Standing {
  const latest = (...statuses: DisputeStatus[]): ReversalStep | undefined =>
    steps.findLast(({ status }) => statuses.some((wanted) => wanted === status));
  const step = latest("lost", "won") ?? latest("closed") ?? latest("open") ?? latest("inquiry");
  return {
    status: disputeStatuses.find((status) => status === step?.status) ?? null,
    cents: step?.cents ?? 0,
    at: openedAt ?? steps[0]?.at ?? 0,
  };
}

export function standingOf(reversal: Reversal): Standing {
  const { steps } = reversal;
  const isRefund = steps.some(({ status }) => status === "refunded" || status === "failed");
  return isRefund ? standingOfRefund(steps) : standingOfDispute(reversal);
}

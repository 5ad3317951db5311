import { dayMs } from "~/domain/time/calendar";
import { type EndReason, type Evidence, inOrder, type Standing } from "./facts";
import { advance, type State, unknown } from "./state";

export type Status = Standing | "cancelling";

/** How a subscription stood from one moment until the next phase. */
export interface Phase {
  at: number;
  status: Status;
  /** Why it ended. */
  reason: EndReason | null;
  cancelAt: number | null;
  priceId: string | null;
  /** What it costs a month as last paid, tax included. Before any payment, its list price. */
  monthlyCents: number | null;
  monthlyList: number | null;
  /** Its latest payment for a whole period. Null until there has been one. */
  paymentKey: string | null;
  /** Worked out from its payments or from silence, rather than reported by the provider. */
  isInferred: boolean;
}

export interface History {
  /** What has been heard, oldest first. */
  phases: Phase[];
  /** How it ends if nothing more is heard. That moment may have passed. */
  expiry: Phase | null;
  trial: { at: number; endsAt: number } | null;
}

/** A renewal by direct debit, or after retries, can be this late without there being a gap. */
const lateDays = 21;
/** Providers report every renewal. This long after a missing one, we no longer take it to run. */
const silentDays = 30;

function phaseOf(state: State, at: number): Phase {
  const { standing, reason, priceId, monthlyList, monthlyPaid, paymentKey } = state;
  const cancelAt = standing === "ended" ? null : state.cancelAt;
  const monthly = monthlyPaid ?? monthlyList;
  return {
    at,
    status: cancelAt === null ? (standing ?? "ended") : "cancelling",
    reason,
    cancelAt,
    priceId,
    monthlyCents: monthly && Math.round(monthly),
    monthlyList: monthlyList && Math.round(monthlyList),
    paymentKey,
    isInferred: state.hasLapsed || !state.isFollowed,
  };
}

function expiryOf(state: State, lastHeard: number): { state: State; at: number } | null {
  if (state.standing === null || state.standing === "ended") return null;
  const lapsesAt = state.runsUntil + (state.isFollowed ? silentDays * dayMs : 0);
  const hasLapsed = state.cancelAt === null || state.cancelAt > lapsesAt;
  return {
    state: { ...state, standing: "ended", reason: hasLapsed ? null : "cancelled", hasLapsed },
    at: Math.max(lastHeard, Math.min(lapsesAt, state.cancelAt ?? Infinity)),
  };
}

/** A renewal at the same price starts no new phase, and neither does money after the end. */
function isSame(one: Phase, other: Phase): boolean {
  if (one.status === "ended" && other.status === "ended") {
    return one.reason === other.reason && one.isInferred === other.isInferred;
  }
  const telling = ({ at: _, paymentKey, ...rest }: Phase): string =>
    JSON.stringify([rest, paymentKey === null]);
  return telling(one) === telling(other);
}

function extend(phases: Phase[], phase: Phase): void {
  if (phases.at(-1)?.at === phase.at) phases.pop();
  const last = phases.at(-1);
  if (!last || !isSame(last, phase)) phases.push(phase);
  else if (last.status !== "ended") last.paymentKey = phase.paymentKey;
}

/** Depends only on the set of evidence: not on its order, on repeats, or on the clock. */
export function historyOf(evidence: readonly Evidence[]): History {
  const all = inOrder(evidence);
  const history: History = { phases: [], expiry: null, trial: null };
  let [state, lastHeard] = [unknown, 0];
  for (const next of all) {
    if (next.type === "bill" || next.type === "one_off" || next.type === "term") continue;
    // Whop dates a trial when its event is sent, which can be long after the rest.
    if (next.type === "trial" && state.runsUntil > lastHeard) continue;
    const expiry = expiryOf(state, lastHeard);
    if (expiry && next.at > expiry.at + (state.isFollowed ? 0 : lateDays * dayMs)) {
      state = expiry.state;
      extend(history.phases, phaseOf(state, expiry.at));
    }
    [state, lastHeard] = [advance(state, next, all), next.at];
    if (state.standing === null) continue;
    extend(history.phases, phaseOf(state, next.at));
    if (state.standing === "trialing" && state.paymentKey === null) {
      history.trial = { at: history.trial?.at ?? next.at, endsAt: state.runsUntil };
    }
  }
  const expiry = expiryOf(state, lastHeard);
  return { ...history, expiry: expiry && phaseOf(expiry.state, expiry.at) };
}

/** The phases that have begun by a moment, with the expiry once that has passed. */
export function phasesBy({ phases, expiry }: History, now: number): Phase[] {
  return expiry && expiry.at <= now ? [...phases, expiry] : phases;
}

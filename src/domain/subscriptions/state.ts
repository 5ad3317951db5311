import { dayMs } from "~/domain/time/calendar";
import { endOfPeriod } from "./billing-period";
import type { Bill, EndReason, Evidence, Receipt, Snapshot, Standing, Term } from "./facts";

/** What is known of a subscription after some of its evidence. */
export interface State {
  standing: Standing | null;
  reason: EndReason | null;
  cancelAt: number | null;
  /** The end of the last period that is known to have begun. */
  runsUntil: number;
  /** The provider reports its changes, so its end need not be inferred. */
  isFollowed: boolean;
  /** It has ended only because nothing more was heard. */
  hasLapsed: boolean;
  priceId: string | null;
  monthlyList: number | null;
  /** When a snapshot last gave that price. */
  listedAt: number;
  monthlyPaid: number | null;
  /** The payment that last set the price. */
  paymentKey: string | null;
}

export const unknown: State = {
  standing: null,
  reason: null,
  cancelAt: null,
  runsUntil: 0,
  isFollowed: false,
  hasLapsed: false,
  priceId: null,
  monthlyList: null,
  listedAt: 0,
  monthlyPaid: null,
  paymentKey: null,
};

/** A payment and the change that it goes with are reported at most this far apart. */
const togetherMs = 60 * 60 * 1000;

function billFor({ key }: Receipt, all: readonly Evidence[]): Bill | undefined {
  return all.findLast((one): one is Bill => one.type === "bill" && one.paymentKey === key);
}

/** The provider's word goes before the catalogue's. A period that neither knows is a month. */
function monthsAt(at: number, all: readonly Evidence[]): number {
  const told = all.filter((one): one is Snapshot => one.type === "snapshot" && one.months !== null);
  const known: (Snapshot | Term)[] =
    told.length > 0 ? told : all.filter((one) => one.type === "term");
  return (known.findLast((one) => one.at <= at + togetherMs) ?? known[0])?.months ?? 1;
}

function afterSnapshot(state: State, snapshot: Snapshot): State {
  const { at, standing, reason, cancelAt, months, listCents } = snapshot;
  const isFollowed = state.isFollowed || snapshot.isFollowed;
  if (standing === "ended") return { ...state, standing, reason, isFollowed, hasLapsed: false };

  const monthlyList = listCents !== null && months ? listCents / months : state.monthlyList;
  // A new price keeps the discount and the tax of the old one, until a payment shows otherwise.
  const factor = state.monthlyList && monthlyList !== null ? monthlyList / state.monthlyList : 1;
  const period = standing === "trialing" ? at : endOfPeriod(at, months ?? 1);
  return {
    ...state,
    standing,
    reason: null,
    cancelAt,
    runsUntil: Math.max(
      at,
      snapshot.periodEnd ?? (state.runsUntil > at ? state.runsUntil : period),
    ),
    isFollowed,
    hasLapsed: false,
    priceId: snapshot.priceId ?? state.priceId,
    monthlyList,
    listedAt: listCents === null ? state.listedAt : at,
    monthlyPaid: state.monthlyPaid && state.monthlyPaid * factor,
  };
}

function afterTrialStart(state: State, trial: Receipt, all: readonly Evidence[]): State {
  if (state.standing !== null && state.standing !== "trialing") return state;
  const days = trial.plan === "trial" ? 7 : 30;
  const runsUntil = billFor(trial, all)?.periodEnd ?? trial.at + days * dayMs;
  return { ...state, standing: "trialing", runsUntil };
}

function afterPayment(state: State, payment: Receipt, all: readonly Evidence[]): State {
  // A direct debit can come in after the end. It sets the price, in case the provider resumes.
  const isOver = state.standing === "ended" && !state.hasLapsed;
  const paid: State = isOver
    ? state
    : { ...state, standing: "active", reason: null, hasLapsed: false };
  const bill = billFor(payment, all);
  if (bill?.isProration && state.paymentKey !== null && !state.hasLapsed) return paid;

  const months = bill?.months ?? monthsAt(payment.at, all);
  const billed = bill?.listCents ? bill.listCents / months : state.monthlyList;
  // A direct debit takes days, in which the plan can change.
  const isOutdated = state.listedAt > (bill?.periodStart ?? Infinity) + togetherMs;
  const monthlyList = isOutdated ? state.monthlyList : billed;
  const factor = billed && monthlyList !== null ? monthlyList / billed : 1;
  const monthlyPaid = (factor * (bill?.periodCents ?? payment.cents)) / months;
  return {
    ...paid,
    runsUntil: Math.max(
      state.runsUntil,
      payment.at,
      bill?.periodEnd ?? endOfPeriod(payment.at, months),
    ),
    monthlyList,
    monthlyPaid: bill?.isProration ? (monthlyList ?? monthlyPaid) : monthlyPaid,
    paymentKey: payment.key,
  };
}

/** `all` is the subscription's evidence in order, of which `next` is one piece. */
export function advance(state: State, next: Evidence, all: readonly Evidence[]): State {
  if (next.type === "snapshot") return afterSnapshot(state, next);
  if (next.type === "trial") return afterTrialStart(state, next, all);
  if (next.type === "payment") return afterPayment(state, next, all);
  if (next.type !== "failure" || state.standing === null || state.standing === "ended") {
    return state;
  }
  const isPaid = all.some(
    (one) => one.type === "payment" && one.key === next.paymentKey && one.at <= next.at,
  );
  // The provider tries again within days, so a failure is a sign of life too.
  const runsUntil = Math.max(state.runsUntil, next.at + 7 * dayMs);
  return isPaid ? state : { ...state, standing: "past_due", runsUntil };
}

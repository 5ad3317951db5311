import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "~/server/platform/database/error-code";
import { startWorkLoop, type WorkLoop } from "~/server/platform/work-loop";
import { alertRecovery } from "./alerts";
import { attemptDelivery, type DeliveryContext, type Ending } from "./attempt-delivery";
import type { Destination } from "./channels/channel";
import { type Claimed, claim, findDue } from "./claim";
import { endWaitsSinceFuture, watchClock } from "./clock-set-back";
import { isPaused, readState, registerAddress } from "./destination-state";
import { freeExpiredLeases, leaseMs, renewLeases } from "./leases";
import { bookAheadMs, bookSlots, mostSlots } from "./pace";
import { type Recall, recallWaiting } from "./recall";
import { startRecorder } from "./recorder";

export const maxAtOnce = 32;
const pollMs = 250;
/** With nothing left to send, a lane lets messages gather this long rather than ask for each. */
const gatherMs = 50;
const upkeepMs = 1000;
const drainMs = 3000;
/** A result that can never be stored must not keep its place in the lane for good. */
const keepResultMs = 600_000;
/** One claim in this many serves the oldest only, so that a backlog moves however much comes in. */
const backlogTurn = 4;

interface Call {
  done: Promise<void>;
  /** One per call, because `AbortSignal.any` leaks memory on a signal that lives long. */
  interrupter: AbortController;
}

function placesFor(destination: Destination): number {
  return destination.maxAtOnce ?? maxAtOnce;
}

function asksForPause({ outcome }: Ending): boolean {
  return typeof outcome === "object" && outcome.result !== "delivered" && Boolean(outcome.pause);
}

/**
 * Delivers to one destination, with its own pace and connections, so that it holds up no other.
 * `current` gives the destination as the settings have it now; the lane idles while it is absent.
 */
export function startLane(
  context: DeliveryContext,
  name: string,
  current: () => Destination | undefined,
): WorkLoop {
  const { database, log } = context;
  const underWay = new Map<Claimed, Call>();
  /** The rows whose reply asked for a pause that is not stored yet. Nothing is claimed meanwhile. */
  const pausing = new Set<Claimed>();
  /** Aborts when what is claimed should no longer start. */
  let booking = new AbortController();
  const recorder = startRecorder(context, onError);
  const lookAtClock = watchClock();
  let claims = 0;
  let awaitsKey = false;
  let registeredUrl: string | undefined;
  let recall: Recall | null = null;

  function onError(error: unknown): void {
    log.error({ destination: name, code: errorCode(error) }, "The outbox hit a database error");
  }

  async function record(destination: Destination, ending: Ending): Promise<void> {
    if (asksForPause(ending)) {
      pausing.add(ending.row);
      booking.abort();
    }
    // Until it is recorded, a row keeps its place in the lane and holds up the next with its key.
    const isFilling = underWay.size > placesFor(destination) / 2;
    const isUrgent = isFilling || awaitsKey || pausing.has(ending.row);
    if (!(await recorder.record(ending, isUrgent))) return;
    log.info({ destination: name }, "Destination works again");
    recall = { cause: recall?.cause ?? "recovery", at: Date.now() };
  }

  /**
   * A result that the database refuses is offered again, so that its message need not repeat. Its row
   * keeps its place meanwhile: a disk can have room for a claim, but none for the result.
   */
  async function recordOrRetry(
    destination: Destination,
    ending: Ending,
    interrupted: AbortSignal,
  ): Promise<void> {
    const giveUpAt = Date.now() + keepResultMs;
    for (let tries = 1; ; tries++) {
      try {
        return await record(destination, ending);
      } catch (error) {
        if (interrupted.aborted || Date.now() >= giveUpAt) throw error;
        if (tries === 1) onError(error);
        await sleep(upkeepMs);
      }
    }
  }

  function deliver(destination: Destination, row: Claimed, inMs: number): void {
    const [{ signal: cancelled }, interrupter] = [booking, new AbortController()];
    const done = sleep(inMs)
      .then<Ending>(() =>
        // An instance that was frozen meanwhile may have lost the row to another.
        cancelled.aborted || row.due_at <= Date.now()
          ? { row, outcome: "released" }
          : attemptDelivery(context, destination, row, interrupter.signal),
      )
      .then((ending) => recordOrRetry(destination, ending, interrupter.signal))
      // When the result cannot be recorded the lease runs out, and the row goes again with its id.
      .catch(onError)
      .finally(() => {
        underWay.delete(row);
        pausing.delete(row);
        sending.wake();
      });
    underWay.set(row, { done, interrupter });
  }

  async function prepare(destination: Destination): Promise<void> {
    if (destination.url !== registeredUrl) {
      await registerAddress(database, destination);
      registeredUrl = destination.url;
      recall = { cause: "start", at: Date.now() };
    }
    const clock = lookAtClock();
    if (clock) await endWaitsSinceFuture(database, name);
    if (clock === "setBack") {
      log.warn({ destination: name }, "The clock went back, so what waits is tried now");
      recall = { cause: "start", at: Date.now() };
    }
    const begun = recall;
    if (begun && !(await recallWaiting(database, name, begun)) && recall === begun) recall = null;
  }

  function lookAgainIn(restMs: number): number {
    sending.wake();
    return restMs;
  }

  /** Returns for how many milliseconds another turn would be of no use. */
  async function takeTurn(destination: Destination): Promise<number> {
    await prepare(destination);
    const free = placesFor(destination) - underWay.size;
    if (free <= 0 || pausing.size > 0) return 0;
    if (booking.signal.aborted) booking = new AbortController();
    const most = Math.min(free, mostSlots(destination));
    const newLeadsFirst = (claims + 1) % backlogTurn !== 0;
    const { ids, isAnyHeldUp } = await findDue(database.read, name, { most, newLeadsFirst });
    awaitsKey = isAnyHeldUp;
    if (ids.length === 0) return gatherMs;

    const state = await readState(database.read, name);
    if (!state || isPaused(state)) return pollMs;
    const isProbing = destination.locksOut && state.failing_since !== null;
    if (isProbing && underWay.size > 0) return gatherMs;
    const { slots, rows } = await database.autocommit(async (db) => {
      const slots = await bookSlots(db, destination, isProbing ? 1 : Math.min(most, ids.length));
      return { slots, rows: slots.length > 0 ? await claim(db, ids, slots.length) : [] };
    });
    if (slots.length === 0) return lookAgainIn(bookAheadMs / 2);
    claims++;
    for (const [index, row] of rows.entries()) deliver(destination, row, slots[index] ?? 0);
    if (rows.length < most) return gatherMs;
    // The next slots are booked just before these run out.
    return lookAgainIn(Math.max(0, (slots.at(-1) ?? 0) - gatherMs));
  }

  const sending = startWorkLoop(async () => {
    const destination = current();
    const restMs = destination ? await takeTurn(destination) : 0;
    // Being woken does not cut this short.
    await sleep(restMs);
    return Math.max(0, pollMs - restMs);
  }, onError);

  const upkeep = startWorkLoop(async () => {
    const aging = [...underWay.keys()].filter(({ due_at }) => due_at - Date.now() < leaseMs * 0.75);
    await renewLeases(database, aging);
    if (!current()) return upkeepMs;
    await freeExpiredLeases(database, name);
    const state = await readState(database.read, name);
    if (state?.alerted) await alertRecovery(database, state, context.destinations());
    return upkeepMs;
  }, onError);

  return {
    wake: sending.wake,
    stop: async () => {
      await sending.stop();
      booking.abort();
      const deadline = setTimeout(() => {
        for (const { interrupter } of underWay.values()) interrupter.abort();
      }, drainMs);
      await Promise.all([...underWay.values()].map(({ done }) => done));
      clearTimeout(deadline);
      await Promise.all([recorder.stop(), upkeep.stop()]);
    },
  };
}

import { useCallback, useEffect, useRef } from "react";
import { sendFlowEvent } from "~/browser/tracking/flow-events";
import { readInvestment } from "~/domain/challenge/investment";

const debounceMs = 600;

interface AmountEvent {
  typed: (amount: string) => void;
  /** Sends the waiting value now. */
  flush: () => void;
}

/** Sends the amount once typing pauses, so that the last value is the one that is sent. */
export function useAmountEvent(): AmountEvent {
  const waiting = useRef<{ amount: string; timer: ReturnType<typeof setTimeout> }>(null);

  const flush = useCallback((): void => {
    if (!waiting.current) return;
    clearTimeout(waiting.current.timer);
    const investment = readInvestment(waiting.current.amount);
    waiting.current = null;
    if ("cents" in investment) sendFlowEvent("investment_amount", String(investment.cents / 100));
  }, []);

  useEffect(() => {
    // In the capture phase, to come before the queue's own last send.
    addEventListener("pagehide", flush, true);
    return () => removeEventListener("pagehide", flush, true);
  }, [flush]);

  function typed(amount: string): void {
    clearTimeout(waiting.current?.timer);
    waiting.current = { amount, timer: setTimeout(flush, debounceMs) };
  }
  return { typed, flush };
}

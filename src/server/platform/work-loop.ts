export interface WorkLoop {
  /** Runs the next step now, or straight after the one under way. */
  wake(): void;
  stop(): Promise<void>;
}

const restAfterErrorMs = 1000;

/** Repeats a step, which returns how many milliseconds to rest. An error never ends the loop. */
export function startWorkLoop(
  step: () => Promise<number>,
  onError: (error: unknown) => void,
): WorkLoop {
  let stopped = false;
  let failing = false;
  let woken = false;
  let endRest = (): void => {};

  async function run(): Promise<void> {
    while (!stopped) {
      woken = false;
      failing = false;
      const restMs = await step().catch((error: unknown) => {
        onError(error);
        failing = true;
        return restAfterErrorMs;
      });
      if (stopped) return;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, woken && !failing ? 0 : restMs);
        endRest = (): void => {
          clearTimeout(timer);
          setImmediate(resolve);
          endRest = (): void => {};
        };
      });
    }
  }

  const running = Promise.resolve().then(run);
  return {
    wake: () => {
      woken = true;
      if (!failing) endRest();
    },
    stop: () => {
      stopped = true;
      endRest();
      return running;
    },
  };
}

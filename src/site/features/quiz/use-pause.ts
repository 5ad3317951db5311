import { useEffect, useEffectEvent, useRef } from "react";

const pauseMs = 600;

/** Calls back once typing pauses or the page closes. Call the result at every keystroke. */
export function usePause(onPause: () => void): () => void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function flush(): void {
    if (timer.current === undefined) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    onPause();
  }

  const onHide = useEffectEvent(flush);
  useEffect(() => {
    const listener = (): void => onHide();
    // In the capture phase, to come before the queue's own last send.
    addEventListener("pagehide", listener, true);
    return () => removeEventListener("pagehide", listener, true);
  }, []);

  return () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(flush, pauseMs);
  };
}

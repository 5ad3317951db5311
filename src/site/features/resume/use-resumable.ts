import { startTransition, useCallback, useEffect, useRef, useState } from "react";
import { readStoredJson, store } from "~/browser/tracking/storage";

/** After this long it is a new visit, and perhaps another person: they get the signup again. */
const resumableMs = 6 * 60 * 60 * 1000;

export function isRecent(savedAt: unknown): boolean {
  return Date.now() - Number(savedAt) < resumableMs;
}

/** A new screen takes long to draw, so the tap that asked for it is answered first. */
type Update<State> = (change: (latest: State) => State, isNewScreen?: boolean) => void;

/**
 * State that survives a reload. `resume` checks what was saved, and must be a stable function.
 * A change is computed from the latest state at once, even when two taps share one render.
 */
export function useResumable<State>(
  key: string,
  fresh: State,
  resume: (saved: unknown) => State | null,
): [State, Update<State>] {
  const [state, setState] = useState(fresh);
  const latest = useRef<State>(null);

  // Read on first use, because a child's effect can make a change before this hook's own has run.
  const current = useCallback((): State => {
    if (latest.current === null) {
      const saved = readStoredJson(key) as { savedAt?: unknown; state?: unknown } | null;
      latest.current = (isRecent(saved?.savedAt) && resume(saved?.state)) || fresh;
    }
    return latest.current;
  }, [key, fresh, resume]);

  useEffect(() => setState(current()), [current]);

  const update = useCallback(
    (change: (latest: State) => State, isNewScreen: boolean = false): void => {
      const changed = change(current());
      latest.current = changed;
      store(key, JSON.stringify({ savedAt: Date.now(), state: changed }));
      if (isNewScreen) startTransition(() => setState(changed));
      else setState(changed);
    },
    [key, current],
  );
  return [state, update];
}

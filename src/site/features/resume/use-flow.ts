import { startTransition, useEffect, useEffectEvent, useRef, useState } from "react";
import { readEntry, writeEntry } from "~/browser/history-entry";
import type { FlowStore } from "./flow-store";

/** How one page moves through a flow. */
export interface FlowSteps<State> {
  /** Rises with each screen that Back should return from. */
  position(state: State): number;
  /** Null where there is no way back. */
  back(state: State): State | null;
  /** Repeats a step that was taken before, and leaves any other state as it is. */
  forward(state: State): State;
  /** Its screens take long to draw, so the tap that asks for one is answered first. */
  isHeavy?: boolean;
}

export interface Flow<State> {
  state: State;
  /** False until the browser has looked: the cached page is the same for everyone. */
  isRead: boolean;
  /** The visitor came by a link, not by Back or a reload, and has done nothing here yet. */
  isArriving: boolean;
  /** The change gets the latest state at once, also when two taps or two tabs share one render. */
  update: (change: (latest: State) => State) => void;
  back?: () => void;
  /** Forgets whose flow it was. */
  restart: () => void;
}

/** How many of this page's steps lie behind an entry of the history. */
const depthKey = "flow_depth";

function entryDepth(): number | undefined {
  const depth = readEntry(depthKey);
  return typeof depth === "number" ? depth : undefined;
}

/**
 * Shows a flow's state, and follows other tabs. Each step onward adds an entry to the history. The
 * entries say only how deep they are, so Back is the previous step whatever another tab has done.
 */
export function useFlow<State>(store: FlowStore<State>, steps: FlowSteps<State>): Flow<State> {
  const [shown, setShown] = useState<State>();
  const [isArriving, setArriving] = useState(false);
  const depth = useRef<number>(undefined);
  const isOwnTraversal = useRef(false);

  function currentDepth(): number {
    if (depth.current === undefined) {
      setArriving(entryDepth() === undefined);
      depth.current = entryDepth() ?? 0;
      writeEntry({ [depthKey]: depth.current });
    }
    return depth.current;
  }

  function show(state: State): void {
    store.write(state);
    store.keepInHistory();
    if (steps.isHeavy) startTransition(() => setShown(state));
    else setShown(state);
  }

  function showInNewEntry(): void {
    depth.current = currentDepth() + 1;
    writeEntry({ [depthKey]: depth.current }, "pushState");
    show(store.read());
  }

  function update(change: (latest: State) => State): void {
    const before = store.read();
    const after = change(before);
    const move = steps.position(after) - steps.position(before);
    currentDepth();
    setArriving(false);
    store.write(after);
    if (move < 0) show(after);
    else if (move === 0) setShown(after);
    // A new entry in the history holds back Chromium's next frame, which is the answer to the tap.
    else if (steps.isHeavy) requestAnimationFrame(() => setTimeout(showInNewEntry));
    else showInNewEntry();
  }

  function back(): void {
    update((latest) => steps.back(latest) ?? latest);
    isOwnTraversal.current = currentDepth() > 0;
    if (isOwnTraversal.current) history.back();
  }

  function restart(): void {
    update(() => store.flow.fresh);
    // The screen may be the same one, and a reload must not bring the last person back.
    store.keepInHistory();
  }

  const onTraversal = useEffectEvent((): void => {
    const from = currentDepth();
    // A link to an anchor makes an entry without a depth.
    const to = entryDepth() ?? from;
    depth.current = to;
    writeEntry({ [depthKey]: to });
    const moves = isOwnTraversal.current ? 0 : Math.abs(to - from);
    isOwnTraversal.current = false;

    let state = store.read();
    // With no step left to undo, Back leaves the page in one go. It goes by way of the first entry,
    // because a jump past that does nothing in a tab that an ad has opened.
    if (moves > 0 && to < from && !steps.back(state)) history.go(-Math.max(to, 1));
    for (let move = 0; move < moves; move++) {
      state = to < from ? (steps.back(state) ?? state) : steps.forward(state);
    }
    if (moves > 0) show(state);
    else store.keepInHistory();
  });

  const catchUp = useEffectEvent((): void => {
    currentDepth();
    setShown(store.read());
  });

  useEffect(() => {
    const listeners = Object.entries({
      popstate: () => onTraversal(),
      storage: () => catchUp(),
      pageshow: () => catchUp(),
      // A phone tells a tab in the background nothing.
      visibilitychange: () => catchUp(),
    });
    // Each step starts at its own top, also one that Back returns to.
    history.scrollRestoration = "manual";
    catchUp();
    for (const [type, listener] of listeners) addEventListener(type, listener);
    return () => {
      for (const [type, listener] of listeners) removeEventListener(type, listener);
    };
  }, []);

  const state = shown ?? store.flow.fresh;
  return {
    state,
    isRead: shown !== undefined,
    isArriving,
    update,
    back: steps.back(state) ? back : undefined,
    restart,
  };
}

import { readEntry, writeEntry } from "~/browser/history-entry";
import { readStored, readStoredJson, store } from "~/browser/tracking/storage";
import { followLink } from "~/ui/follow-link";

export interface StoredFlow<State> {
  key: string;
  fresh: State;
  /** Checks what was saved, and gives null for what is damaged or too old. */
  resume(saved: unknown, savedAt: number, now: number): State | null;
  /** Where storage fails, the next page learns the least that it needs from one value in its hash. */
  handOver: { key: string; read(value: string): State | null };
}

interface Saved<State> {
  savedAt: number;
  state: State;
}

/**
 * A flow's one state. It lives in local storage, where every tab sees it. Where that fails it lives
 * in memory and in the tab's history, so that it still outlasts a reload.
 */
export class FlowStore<State> {
  private latest?: Saved<State>;
  private isStored: boolean = true;

  constructor(readonly flow: StoredFlow<State>) {}

  /** The newest state, which another tab may have written. */
  read(): State {
    const { key, resume } = this.flow;
    for (const found of [readStoredJson(key), readEntry(key)]) {
      const { savedAt, state: saved } = (found ?? {}) as Partial<Saved<unknown>>;
      if (typeof savedAt !== "number" || savedAt <= (this.latest?.savedAt ?? 0)) continue;
      const state = resume(saved, savedAt, Date.now());
      if (state) this.latest = { savedAt, state };
    }
    this.latest ??= { savedAt: 0, state: this.handedOver() ?? this.flow.fresh };
    return this.latest.state;
  }

  write(state: State): void {
    const { key, handOver } = this.flow;
    this.latest = { savedAt: Math.max(Date.now(), (this.latest?.savedAt ?? 0) + 1), state };
    const json = JSON.stringify(this.latest);
    store(key, json);
    store(handOver.key, null);
    this.isStored = readStored(key) === json;
    // Storage that is full would otherwise keep an earlier state for the next page.
    if (!this.isStored) store(key, null);
  }

  /** Call it once a screen, not once a keystroke: browsers limit changes to their history. */
  keepInHistory(): void {
    if (!this.isStored) writeEntry({ [this.flow.key]: this.latest });
  }

  /** Whether other pages can read what was last written. */
  isShared(): boolean {
    return this.isStored && readStored(this.flow.key) !== null;
  }

  /** Opens the flow's next page. */
  leaveFor(path: string, value: string): void {
    this.keepInHistory();
    const hash = new URLSearchParams({ [this.flow.handOver.key]: value });
    followLink(this.isShared() ? path : `${path}#${hash}`);
  }

  private handedOver(): State | null {
    const { key, read } = this.flow.handOver;
    // Storage holds the value in a browser that finished the flow under an earlier version.
    const value = new URLSearchParams(location.hash.slice(1)).get(key) ?? readStored(key);
    return value ? read(value) : null;
  }
}

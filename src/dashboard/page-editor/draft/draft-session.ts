import { diffTrees } from "~/domain/content/changes";
import type { Change, WrittenTree } from "~/domain/content/documents";
import type { SectionData } from "~/domain/site/page";
import type { Backup, UnsavedWork } from "./backup";
import { type Choose, type Conflict, mergePages } from "./merge";
import { isSame, type PageDraft, type Tree, withValue } from "./page-draft";
import { UndoHistory } from "./undo-history";

/** A draft as the server holds it. */
export interface StoredDraft {
  page: PageDraft;
  /** It differs from what visitors see. */
  isUnpublished: boolean;
}

export type Failure = "offline" | "signedOut" | "tooLarge" | "failed" | "gone";

export interface SessionState extends StoredDraft {
  status: "saved" | "saving" | "conflict" | Failure;
  conflicts: readonly Conflict[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface SessionOptions {
  stored: StoredDraft;
  standardSections: readonly SectionData[];
  backup: Backup;
  /** Makes the changes that still fit, if there are any, and tells what the server then holds. */
  exchange(changes: Change[]): Promise<StoredDraft | Failure>;
}

const delays = { afterEdit: 600, afterFailure: 4000, forOthers: 10_000 };

/** One operator's work on a page: it saves itself, takes in the work of others, and can be undone. */
export class DraftSession {
  state: SessionState;
  private work: UnsavedWork;
  private stored: StoredDraft;
  private conflicts: Conflict[] = [];
  private failure: Failure | undefined;
  private isBackedUp = false;
  private running: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly history = new UndoHistory();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly options: SessionOptions) {
    const { stored, backup } = options;
    this.stored = stored;
    this.work = backup.read() ?? { base: stored.page, page: stored.page };
    this.state = this.describe();
    this.syncIn(this.isSaved() ? delays.forOthers : 0);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Edits that follow each other on one `topic` are undone together. */
  edit(change: (page: PageDraft) => PageDraft, topic?: string): void {
    const before = this.work.page;
    const after = change(before);
    if (isSame(before, after)) return;
    this.history.record(before, after, topic);
    this.show(after);
  }

  /** Leaves standing what someone else has changed since. */
  travel(direction: "undo" | "redo"): void {
    const step = this.conflicts.length === 0 && this.history.travel(direction);
    if (!step) return;
    const versions = { base: step.from, mine: step.to, theirs: this.work.page };
    this.show(mergePages(versions, this.options.standardSections, () => "theirs"));
  }

  resolve(choose: Choose): void {
    this.takeInStored(choose);
    this.conflicts = [];
    this.show(this.work.page);
  }

  /** Saves without waiting, and says whether the server now has everything. */
  async flush(): Promise<boolean> {
    do await this.sync();
    while (this.state.status === "saving");
    return this.state.status === "saved";
  }

  isSaved(): boolean {
    return !this.work.sent && isSame(this.work.base, this.work.page);
  }

  /** Leaving now could lose work, or leave it where only this browser has it for long. */
  isAtRisk(): boolean {
    const isHeldUp = this.state.status !== "saving" && this.state.status !== "signedOut";
    return !this.isSaved() && (isHeldUp || !this.isBackedUp);
  }

  /** Saves the whole page again, after someone else has removed it. */
  bringBack(): void {
    this.work = { base: {}, page: this.work.page };
    this.failure = undefined;
    this.show(this.work.page);
  }

  private show(page: PageDraft): void {
    this.work = { ...this.work, page };
    this.announce();
    this.syncIn(delays.afterEdit);
  }

  private syncIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), ms);
  }

  private sync(): Promise<void> {
    if (this.conflicts.length > 0) return Promise.resolve();
    this.running ??= this.exchange().finally(() => {
      this.running = undefined;
      const delay = this.isSaved() ? delays.forOthers : delays.afterEdit;
      this.syncIn(this.failure ? delays.afterFailure : delay);
    });
    return this.running;
  }

  private async exchange(): Promise<void> {
    // What got no reply is sent again first. Had it arrived, newer work would clash with it.
    const { base, page, sent = page } = this.work;
    const changes = diffTrees(base as WrittenTree, sent as WrittenTree);
    this.work = { base, page, sent: changes.length > 0 ? sent : undefined };
    this.announce();
    const reply = await this.options.exchange(changes);
    this.failure = typeof reply === "string" ? reply : undefined;
    if (typeof reply !== "string") this.receive(reply, changes);
    else if (reply === "tooLarge") this.work = { ...this.work, sent: undefined };
    this.announce();
  }

  private receive(stored: StoredDraft, sent: Change[]): void {
    let { base } = this.work;
    for (const { key, to } of sent) {
      const [name = ""] = key;
      if (isSame((stored.page as Tree)[name], to)) base = withValue(base, name, to);
    }
    const work = { base, page: this.work.page };
    this.stored = stored;
    this.work = work;
    this.takeInStored((conflict) => {
      this.conflicts = [...this.conflicts, conflict];
      return "mine";
    });
    if (this.conflicts.length > 0) this.work = work;
  }

  private takeInStored(choose: Choose): void {
    const { base, page: mine } = this.work;
    const theirs = this.stored.page;
    const page = isSame(base, theirs)
      ? mine
      : mergePages({ base, mine, theirs }, this.options.standardSections, choose);
    this.work = { base: theirs, page };
  }

  private describe(): SessionState {
    const { conflicts, failure, history } = this;
    const progress = this.isSaved() ? "saved" : "saving";
    return {
      page: this.work.page,
      isUnpublished: this.stored.isUnpublished || !this.isSaved(),
      status: conflicts.length > 0 ? "conflict" : (failure ?? progress),
      conflicts,
      canUndo: history.past.length > 0,
      canRedo: history.future.length > 0,
    };
  }

  private announce(): void {
    this.isBackedUp = this.options.backup.write(this.isSaved() ? undefined : this.work);
    this.state = this.describe();
    for (const listener of this.listeners) listener();
  }
}

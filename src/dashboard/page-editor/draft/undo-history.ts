import type { PageDraft } from "./page-draft";

export interface Step {
  before: PageDraft;
  after: PageDraft;
  /** The field that was typed in. */
  topic?: string;
  at: number;
}

const maxSteps = 200;
/** Typing in one field is one step, up to a pause of this length. */
const pauseMs = 1500;

/** The operator's own steps. Puck's history holds whole pages, and would undo a colleague's work too. */
export class UndoHistory {
  readonly past: Step[] = [];
  readonly future: Step[] = [];

  record(before: PageDraft, after: PageDraft, topic?: string): void {
    const at = Date.now();
    const last = this.past.at(-1);
    this.future.length = 0;
    if (topic && last?.topic === topic && last.after === before && at - last.at < pauseMs)
      Object.assign(last, { after, at });
    else this.past.push({ before, after, topic, at });
    if (this.past.length > maxSteps) this.past.shift();
  }

  /** Takes the next step in a direction, as the change that makes it. */
  travel(direction: "undo" | "redo"): { from: PageDraft; to: PageDraft } | undefined {
    const isUndo = direction === "undo";
    const step = (isUndo ? this.past : this.future).pop();
    if (!step) return undefined;
    (isUndo ? this.future : this.past).push({ ...step, topic: undefined });
    return isUndo ? { from: step.after, to: step.before } : { from: step.before, to: step.after };
  }
}

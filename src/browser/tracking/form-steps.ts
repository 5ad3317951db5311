import type { FormStepEvent } from "~/domain/visits/browser-events";
import { mayCount } from "./consent";
import { queueEvent } from "./event-queue";

export type FormName = "lead" | "quiz" | "survey" | "access";

const startedAt = new Map<FormName, number>();

/** Logs the start of a form, the first time it is called on this page. */
export function logFormStart(form: FormName): void {
  if (startedAt.has(form)) return;
  startedAt.set(form, Date.now());
  logFormStep(form, "start", "started");
}

export function logFormStep(form: FormName, step: string, outcome: FormStepEvent["outcome"]): void {
  logFormStart(form);
  if (!mayCount()) return;
  const elapsedMs = Math.max(0, Date.now() - (startedAt.get(form) ?? 0));
  queueEvent({ type: "form_step", form, step, outcome, elapsedMs });
}

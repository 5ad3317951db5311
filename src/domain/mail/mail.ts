import type { Language } from "~/domain/text/language";

/** The answers to a signup, which leave at once. Every other mail waits for its turn. */
export const replySeries = ["welcome", "entry"] as const;
export type ReplySeries = (typeof replySeries)[number];

/** What a visitor asked for. These go without an opt-in, and their button confirms the address. */
export const requestedSeries = [...replySeries, "waitlist"] as const;
export type RequestedSeries = (typeof requestedSeries)[number];

/** Marketing after a signup without a purchase, a checkout that was left, and a cancellation. */
export const sequenceNames = ["signup", "checkout", "cancelled"] as const;
export type SequenceName = (typeof sequenceNames)[number];

export const seriesNames = [...requestedSeries, ...sequenceNames] as const;
export type SeriesName = (typeof seriesNames)[number];

export function isReply(series: MailOrigin["series"]): series is ReplySeries {
  return replySeries.some((name) => name === series);
}

export function isRequested(series: MailOrigin["series"]): series is RequestedSeries {
  return requestedSeries.some((name) => name === series);
}

export function isSequence(series: MailOrigin["series"]): series is SequenceName {
  return sequenceNames.some((name) => name === series);
}

/** One mail in one language. Each text may hold placeholders, and a blank line starts a paragraph. */
export interface MailText {
  subject: string;
  heading: string;
  body: string;
  button: string;
}

/** What a mail says and where it leads. Nobody gets it in a language that it lacks. */
export interface MailContent {
  texts: Partial<Record<Language, MailText>>;
  /** A page or `/go/PLAN`. Left out: the best offer that is open to the reader. */
  link?: string;
}

export interface MailStep extends MailContent {
  /** It never changes, so that the step keeps its figures. */
  name: string;
  /** Counted from what started the sequence. */
  afterHours: number;
}

/** The built-in mails with the operator's changes. A requested series has one step, without a wait. */
export interface MailSeries {
  name: SeriesName;
  isEnabled: boolean;
  /** In the order of their waits. */
  steps: readonly MailStep[];
}

/** Where a mail comes from: a step of a series, or the mailing whose id is `step`. */
export interface MailOrigin {
  series: SeriesName | "mailing";
  step: string;
}

/** `unsent` is a mail that would have gone if there were a mail server. It never goes later. */
export type MailState = "waiting" | "queued" | "sent" | "unsent" | "skipped" | "failed";

export function isOpen(state: MailState): boolean {
  return state === "waiting" || state === "queued";
}

export type SkipReason =
  | "noConsent"
  | "suppressed"
  | "bought"
  | "switchedOff"
  | "stopped"
  | "offerClosed"
  | "tooLate"
  /** It has no text in their language. */
  | "noText"
  /** They are in the middle of the checkout sequence, which says it better. */
  | "superseded";

export type SuppressionReason = "bounce" | "complaint";

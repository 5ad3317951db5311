import type { InvestmentError } from "~/domain/challenge/investment";
import type { FeedbackBand } from "~/domain/challenge/quiz-feedback";
import type { Investor } from "~/domain/challenge/quiz-machine";
import type { LeadFormWording } from "./lead-form";
import type { PageMeta } from "./site";

export interface FriendsCopy {
  toggle: string;
  explanation: string;
  /** With `{n}`. */
  name: string;
  email: string;
}

export interface ChallengeSignupCopy {
  meta: PageMeta;
  title: string;
  /** With `{n}`. */
  progress: string;
  tagline: string;
  intro: string;
  prize: { label: string; amount: string; extra: string; places: string };
  steps: { title: string; text: string }[];
  /** What changes once this month's spots have run out. */
  full: { intro: string; submit: string };
  lastPlace: string;
  terms: string;
  withoutScripts: string;
  form: LeadFormWording;
  friends: FriendsCopy;
}

export interface QuizCaseCopy {
  /** Who traded, by role. The `name` setting replaces it. */
  who: string;
  eyebrow: string;
  question: string;
  panels: { label: string; figure: string; text: string }[];
  outcome: string;
  bonusQuestion: string;
  bonusText: string;
  bonusLabel: string;
  onward: string;
}

export interface QuizCopy {
  countdown: { heading: string; text: string; skip: string };
  guess: { panels: string; label: string; action: string };
  result: { eyebrow: string; yours: string; actual: string; action: string };
  feedback: Record<FeedbackBand, { verdict: string; messages: [string, string, string] }>;
  bonus: { eyebrow: string; label: string; action: string };
  /** `less` and `more` hold `{difference}`. */
  bonusResult: {
    eyebrow: string;
    less: string;
    more: string;
    same: string;
    text: string;
    yours: string;
  };
  comparison: {
    eyebrow: string;
    question: string;
    text: string;
    action: string;
    roles: Record<Investor, string>;
  };
  market: {
    /** The politician, by role, at the start of a sentence. */
    who: string;
    right: string;
    wrong: string;
    eyebrow: string;
    heading: string;
    market: string;
    action: string;
  };
  investment: {
    eyebrow: string;
    question: string;
    label: string;
    placeholder: string;
    suggestions: string;
    profit: string;
    total: string;
    text: string;
    action: string;
    errors: Record<InvestmentError, string>;
  };
}

export interface ShareCopy {
  heading: string;
  text: string;
  link: string;
  copy: string;
  copied: string;
  copyByHand: string;
  whatsApp: string;
  share: string;
  message: string;
  tickets: { own: string; friend: string; earned: string; open: string };
}

export interface CompletionCopy {
  meta: PageMeta;
  title: string;
  entered: { eyebrow: string; heading: string; text: string; progress: string };
  /** Takes the heading's place in a static export, which cannot see an entry arrive. */
  sent: string;
  notEntered: { eyebrow: string; heading: string; text: string; action: string; progress: string };
  share: ShareCopy;
  trial: { heading: string; text: string; action: string; renewal: string };
  terms: string;
}

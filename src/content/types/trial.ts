import type { QuestionId } from "~/domain/survey/survey";
import type { LeadFormWording } from "./lead-form";
import type { PageMeta } from "./site";

export interface SurveyCopy {
  /** With `{n}` and `{total}`. */
  position: string;
  next: string;
  finish: string;
  busy: string;
  otherLabel: string;
  otherPlaceholder: string;
  textPlaceholder: string;
  /** A question without options is answered in free text. */
  questions: Record<
    QuestionId,
    { question: string; subText?: string; options?: string[]; other?: string }
  >;
}

export interface TrialLengthsCopy {
  short: string;
  long: string;
}

export interface WelcomeCopy {
  meta: PageMeta;
  title: string;
  /** With `{n}` and `{total}`. */
  progress: string;
  signup: {
    eyebrow: string;
    heading: string;
    text: string;
    afterSurvey: string;
    points: string[];
    direct: string;
  };
  offer: {
    eyebrow: string;
    heading: string;
    text: string;
    lengths: TrialLengthsCopy;
    yes: string;
    no: string;
    renewal: string;
  };
  completion: { eyebrow: string; heading: string; text: string; action: string; renewal: string };
  startOver: string;
  form: LeadFormWording;
}

export interface QuestionnaireCopy {
  meta: PageMeta;
  title: string;
  /** With `{n}` and `{total}`. */
  progress: string;
  withoutScripts: string;
}

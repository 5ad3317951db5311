import type { FieldErrorCode } from "~/domain/leads/fields/field-type";
import type { ToastCopy } from "./site";

/** The wording that all lead forms share. */
export interface LeadFormCopy {
  name: string;
  email: string;
  /** With `{email}`. */
  emailHint: string;
  optIn: string;
  privacy: { before: string; link: string };
  trap: string;
  busy: string;
  onward: string;
  errors: Record<FieldErrorCode, string>;
  success: ToastCopy;
  failure: ToastCopy;
}

/** What one page's form says differently. */
export interface LeadFormWording
  extends Partial<Pick<LeadFormCopy, "name" | "success" | "failure">> {
  submit: string;
  /** Takes the place of the form for someone who was put on the waiting list. */
  waiting?: ToastCopy;
  errors?: Partial<LeadFormCopy["errors"]>;
  /** Titles for the errors that also get a toast. */
  errorToasts?: Partial<LeadFormCopy["errors"]>;
}

import type { FormField } from "~/domain/leads/form-field";
import type { LeadRules } from "~/domain/leads/lead-fields";
import type { FormOutcome } from "~/domain/leads/lead-request";
import type { FriendsCopy, LeadFormCopy, LeadFormWording } from "./copy";

export interface LeadFormView {
  rules: LeadRules;
  fields?: readonly FormField[];
  next?: { path: string; delayMs: number };
  copy: LeadFormCopy & Pick<LeadFormWording, "submit" | "errorToasts" | "waiting">;
  friends?: FriendsCopy;
  /** How a post without scripts ended, when this page is its reply. */
  outcome?: FormOutcome;
}

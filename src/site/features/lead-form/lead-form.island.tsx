import { island } from "~/ui/island";
import { LeadForm } from "./lead-form";
import type { LeadFormView } from "./load-lead-form";

/** The form by itself, for a section that is static around it. */
export const LeadFormIsland = island<{ form: LeadFormView }>(LeadForm);

import { useState } from "react";
import type { LeadFormView } from "./load-lead-form";
import type { OnStored } from "./use-lead-form";

/** A flow can return to its form, which must by then have forgotten a post without scripts. */
export function useFlowSignup(
  form: LeadFormView,
  onSignedUp: OnStored,
): { form: LeadFormView; onStored: OnStored } {
  const [outcome, setOutcome] = useState(form.outcome);
  return {
    form: { ...form, outcome },
    onStored(...signup): void {
      setOutcome(undefined);
      onSignedUp(...signup);
    },
  };
}

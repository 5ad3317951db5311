import { defineSection } from "~/site/define-section";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import { loadSurvey } from "~/site/features/survey/load-survey";
import { trialCopy } from "./copy";
import { Trial } from "./trial.island";

/** The signup, the offer of a longer trial, its survey, and the way to the checkout. */
export default defineSection({
  hasForm: true,
  sells: () => ["trial", "trial-30"],
  load(page) {
    const { meta, form, ...copy } = page.copy(trialCopy);
    const links = { short: page.checkoutHref("trial"), long: page.checkoutHref("trial-30") };
    return { meta, copy, links, form: loadLeadForm(page, form), view: loadSurvey(page) };
  },
  View: Trial,
});

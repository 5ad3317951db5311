import { defineSection } from "~/site/define-section";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import { loadSurvey } from "~/site/features/survey/load-survey";
import { trialCopy } from "./copy";
import { Trial } from "./trial.island";

/** The signup, the offer of a longer trial, its survey, and the way to the checkout. */
export default defineSection({
  label: { nl: "Proefperiode", en: "Trial" },
  group: "opening",
  hasForm: true,
  sells: () => ["trial", "trial-30"],
  opening: { headline: ["welcome.signup.heading"] },
  load(page) {
    const [short, long] = (["trial", "trial-30"] as const).map((plan) =>
      page.offer(plan).closed ? undefined : page.checkoutHref(plan),
    );
    if (!short && !long) return undefined;
    const { meta, form, ...copy } = page.copy(trialCopy);
    // Our description names both trials.
    if (!short || !long) meta.description = short ? copy.signup.text : copy.longSignup.text;
    const links = { short, long };
    return { meta, copy, links, form: loadLeadForm(page, form), view: loadSurvey(page) };
  },
  View: Trial,
});

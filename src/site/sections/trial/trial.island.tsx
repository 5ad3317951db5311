import { type ReactNode, useEffect, useState } from "react";
import { store } from "~/browser/tracking/storage";
import { fill } from "~/domain/text/copy";
import { LeadForm } from "~/site/features/lead-form/lead-form";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { handedOver } from "~/site/features/resume/hand-over";
import { isRecent, useResumable } from "~/site/features/resume/use-resumable";
import { SurveyScreen, type SurveyView } from "~/site/features/survey/survey-screen";
import { isFinished, sendSurveyComplete, surveyedKey } from "~/site/features/survey/survey-state";
import { useSurvey } from "~/site/features/survey/use-survey";
import { CheckList } from "~/ui/check-list";
import { FlowFrame } from "~/ui/flow-frame";
import { island } from "~/ui/island";
import type { TrialCopy } from "./copy";
import { DeclineLink, ExtensionOffer, TrialCompletion } from "./trial-steps";

interface TrialProps {
  copy: TrialCopy;
  /** The checkouts of the trials of 7 and of 30 days. */
  links: { short: string; long: string };
  form: LeadFormView;
  view: SurveyView;
}

const steps = ["signup", "offer", "survey", "completion"] as const;
type Step = (typeof steps)[number];

function resumeStep(saved: unknown): Step | null {
  return steps.find((step) => step === saved) ?? null;
}

export const Trial = island(function Trial({ copy, links, form, view }: TrialProps): ReactNode {
  const [savedStep, update] = useResumable<Step>("trial_step", "signup", resumeStep);
  const survey = useSurvey(view.questions);
  const [cameSurveyed, setCameSurveyed] = useState(false);
  useEffect(() => setCameSurveyed(isRecent(handedOver(surveyedKey))), []);

  const isSurveyed = cameSurveyed || isFinished(survey.state);
  const step = isSurveyed && savedStep !== "signup" ? "completion" : savedStep;

  // However the visitor got here: through the survey, or with the questionnaire's answers.
  useEffect(() => {
    if (step !== "completion" || savedStep === step) return;
    if (isFinished(survey.state)) sendSurveyComplete(view.questions, survey.state.answers);
    update(() => step);
  });

  function startOver(): void {
    store(surveyedKey, null);
    setCameSurveyed(false);
    survey.restart();
    update(() => "signup");
  }

  const n = steps.indexOf(step) + 1;
  const answered = step === "survey" ? survey.state.index / view.questions.length : 0;
  const text = fill(copy.progress, { n, total: steps.length });
  return (
    <FlowFrame title={copy.title} progress={{ value: n + answered, max: steps.length, text }}>
      {step === "signup" && (
        <>
          <p className="eyebrow mb-2.5">{copy.signup.eyebrow}</p>
          <h1 className="heading-2">{copy.signup.heading}</h1>
          <p className="mt-1 text-[0.9375rem] leading-snug text-pretty text-muted md:mt-3 md:text-lg">
            {isSurveyed ? copy.signup.afterSurvey : copy.signup.text}
          </p>
          <div className="card mt-4 p-4.5 shadow-lift md:mt-6 md:p-7">
            <LeadForm form={form} onStored={() => update(() => "offer")} />
            {form.outcome?.status === "stored" && (
              <a href={links.short} className="button button-primary mt-4 w-full">
                {copy.signup.direct}
              </a>
            )}
          </div>
          <CheckList items={copy.signup.points} className="mt-7" />
        </>
      )}
      {step === "offer" && (
        <ExtensionOffer
          copy={copy}
          declineHref={links.short}
          onAccept={() => update(() => "survey")}
        />
      )}
      {step === "survey" && (
        <SurveyScreen
          view={view}
          survey={survey}
          note={
            <DeclineLink
              href={links.short}
              label={copy.offer.no}
              className="link mt-3 self-center py-1 text-sm text-muted"
            />
          }
        />
      )}
      {step === "completion" && <TrialCompletion copy={copy} href={links.long} />}
      {(step === "offer" || step === "completion") && (
        <button
          type="button"
          onClick={startOver}
          className="link mt-6 self-center py-1 text-sm text-muted"
        >
          {copy.startOver}
        </button>
      )}
    </FlowFrame>
  );
});

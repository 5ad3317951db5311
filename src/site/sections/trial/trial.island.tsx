import type { ReactNode } from "react";
import {
  isSurveyed,
  type TrialState,
  trialBack,
  trialForward,
  trialScreen,
} from "~/domain/survey/trial-machine";
import { fill } from "~/domain/text/copy";
import { LeadForm } from "~/site/features/lead-form/lead-form";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { useFlowSignup } from "~/site/features/lead-form/use-flow-signup";
import { NotMe } from "~/site/features/resume/not-me";
import { SurveyScreen, type SurveyView } from "~/site/features/survey/survey-screen";
import { useTrial } from "~/site/features/survey/use-trial";
import { CheckList } from "~/ui/check-list";
import { FlowFrame } from "~/ui/flow-frame";
import { Headline } from "~/ui/headline";
import { island } from "~/ui/island";
import { QuietButton } from "~/ui/step-screen";
import type { TrialCopy } from "./copy";
import { ExtensionOffer, TrialCompletion } from "./trial-steps";

interface TrialProps {
  copy: TrialCopy;
  /** The checkouts of the trials of 7 and of 30 days. One is missing while it cannot be bought. */
  links: { short?: string; long?: string };
  form: LeadFormView;
  view: SurveyView;
}

export const Trial = island(function Trial({ copy, links, form, view }: TrialProps): ReactNode {
  const facts = { questions: view.questions, hasChoice: Boolean(links.short && links.long) };
  const screens = facts.hasChoice
    ? ["signup", "offer", "survey", "completion"]
    : ["signup", "completion"];

  /** The number of the screen, plus the share of the survey that is done. */
  function position(state: TrialState): number {
    const screen = trialScreen(state, facts);
    const answered = screen === "survey" ? state.question / view.questions.length : 0;
    return screens.indexOf(screen) + 1 + answered;
  }

  const trial = useTrial(facts, {
    position,
    back: (state) => trialBack(state, facts),
    forward: trialForward,
  });
  const signup = useFlowSignup(form, ({ id, eventId }, firstName) => {
    // A form that was posted before the script came named no run, so its own id serves as one.
    if (firstName === undefined) trial.update((state) => ({ ...state, run: id }));
    trial.act({ type: "signUp", lead: { id, eventId, firstName: firstName ?? "" } });
  });

  const { state } = trial;
  const screen = trialScreen(state, facts);
  const hasAnswered = isSurveyed(state);
  const isLong = Boolean(links.long) && (hasAnswered || !links.short);
  const href = isLong ? links.long : links.short;
  const { heading, text, submit } = isLong
    ? { ...copy.longSignup, ...(hasAnswered && { text: copy.signup.afterSurvey }) }
    : { ...copy.signup, submit: form.copy.submit };
  const decline = { href: links.short, onClick: () => trial.act({ type: "decline" }) };

  const value = position(state);
  const total = screens.length;
  return (
    <FlowFrame
      title={copy.title}
      progress={{ value, max: total, text: fill(copy.progress, { n: Math.floor(value), total }) }}
      screen={value}
      back={{ label: view.flow.back, onBack: trial.back }}
    >
      {screen === "signup" && (
        <>
          <p className="eyebrow mb-2.5 short:hidden">{copy.signup.eyebrow}</p>
          <Headline className="heading-2 short:text-[1.625rem]" isCompact>
            {heading}
          </Headline>
          <p className="mt-1 text-[0.9375rem] leading-snug text-pretty text-muted md:mt-3 md:text-lg">
            {text}
          </p>
          <div className="card mt-4 p-4.5 shadow-lift short:mt-2 short:p-3.5 md:mt-6 md:p-7">
            <LeadForm
              form={{ ...signup.form, copy: { ...form.copy, submit } }}
              onStored={signup.onStored}
              run={trial.run}
            />
            {signup.form.outcome?.status === "stored" && (
              <a href={href} className="button button-primary mt-4 w-full">
                {copy.signup.direct}
              </a>
            )}
          </div>
          {state.lead && (
            <QuietButton onClick={() => trial.act({ type: "carryOn" })}>
              {view.flow.carryOn}
            </QuietButton>
          )}
        </>
      )}
      {screen === "offer" && (
        <ExtensionOffer
          copy={copy}
          decline={decline}
          onAccept={() => trial.act({ type: "accept" })}
        />
      )}
      {screen === "survey" && (
        <SurveyScreen
          view={view}
          trial={trial}
          note={
            <a {...decline} className="link mt-3 self-center py-1 text-sm text-muted">
              {copy.offer.no}
            </a>
          }
        />
      )}
      {screen === "completion" && (
        <TrialCompletion
          copy={isLong ? copy.completion : copy.shortCompletion}
          lengths={facts.hasChoice ? copy.offer.lengths : undefined}
          start={{ href, onClick: () => trial.act({ type: "start" }) }}
        />
      )}
      {(screen === "offer" || screen === "completion") && (
        <QuietButton onClick={() => trial.act({ type: "changeAddress" })}>
          {copy.startOver}
        </QuietButton>
      )}
      {(state.lead || hasAnswered || state.question > 0) && (
        <NotMe copy={view.flow} firstName={state.lead?.firstName} onRestart={trial.restart} />
      )}
      {screen === "signup" && <CheckList items={copy.signup.points} className="mt-7" />}
    </FlowFrame>
  );
});

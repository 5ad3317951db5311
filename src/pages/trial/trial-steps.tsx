import type { ReactNode } from "react";
import { sendFlowEvent } from "~/browser/tracking/flow-events";
import type { WelcomeCopy } from "~/content/types/trial";
import { ignoreSecondTap, StepHeading } from "~/ui/step-screen";
import { TrialCalendar } from "./trial-calendar";
import { useTrialLink } from "./use-trial-link";

type Copy = Omit<WelcomeCopy, "form">;

function TrialStep({
  copy,
  children,
}: {
  copy: Copy["offer" | "completion"];
  children: ReactNode;
}): ReactNode {
  return (
    <div onClickCapture={ignoreSecondTap} className="flex animate-rise flex-col">
      <p className="eyebrow mb-2.5">{copy.eyebrow}</p>
      <StepHeading>{copy.heading}</StepHeading>
      <p className="mt-2 text-muted md:text-lg">{copy.text}</p>
      {children}
      <p className="mt-3 text-center text-xs text-muted md:text-sm">{copy.renewal}</p>
    </div>
  );
}

// The ways to checkout are plain links: the event is queued beside the click and cannot hold it up.

export function DeclineLink({ label, className }: { label: string; className: string }): ReactNode {
  return (
    <a
      href={useTrialLink("trial")}
      onClick={() => sendFlowEvent("trial_extension_offer", "NO")}
      className={className}
    >
      {label}
    </a>
  );
}

export function ExtensionOffer({
  copy,
  onAccept,
}: {
  copy: Copy;
  onAccept: () => void;
}): ReactNode {
  function accept(): void {
    sendFlowEvent("trial_extension_offer", "YES");
    onAccept();
  }
  return (
    <TrialStep copy={copy.offer}>
      <TrialCalendar copy={copy.offer.lengths} />
      <button type="button" onClick={accept} className="button button-gold">
        {copy.offer.yes}
      </button>
      <DeclineLink label={copy.offer.no} className="button button-outline mt-2.5 px-3" />
    </TrialStep>
  );
}

export function TrialCompletion({ copy }: { copy: Copy }): ReactNode {
  return (
    <TrialStep copy={copy.completion}>
      <TrialCalendar copy={copy.offer.lengths} earned />
      <a
        href={useTrialLink("trial-30")}
        onClick={() => sendFlowEvent("start_trial", "true")}
        className="button button-gold"
      >
        {copy.completion.action}
      </a>
    </TrialStep>
  );
}

import type { ReactNode } from "react";
import { sendFlowEvent } from "~/browser/tracking/flow-events";
import { ignoreSecondTap, StepHeading } from "~/ui/step-screen";
import type { TrialCopy } from "./copy";
import { TrialCalendar } from "./trial-calendar";

interface TrialStepProps {
  copy: TrialCopy["offer" | "completion"];
  children: ReactNode;
}

function TrialStep({ copy, children }: TrialStepProps): ReactNode {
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

interface DeclineLinkProps {
  href: string;
  label: string;
  className: string;
}

/** A plain link to the checkout: the event is queued beside the click and cannot hold it up. */
export function DeclineLink({ href, label, className }: DeclineLinkProps): ReactNode {
  return (
    <a
      href={href}
      onClick={() => sendFlowEvent("trial_extension_offer", "NO")}
      className={className}
    >
      {label}
    </a>
  );
}

interface ExtensionOfferProps {
  copy: TrialCopy;
  declineHref: string;
  onAccept: () => void;
}

export function ExtensionOffer({ copy, declineHref, onAccept }: ExtensionOfferProps): ReactNode {
  function accept(): void {
    sendFlowEvent("trial_extension_offer", "YES");
    onAccept();
  }
  return (
    <TrialStep copy={copy.offer}>
      <TrialCalendar copy={copy.offer.lengths} />
      <button type="button" onClick={accept} className="button button-primary">
        {copy.offer.yes}
      </button>
      <DeclineLink
        href={declineHref}
        label={copy.offer.no}
        className="button button-outline mt-2.5 px-3"
      />
    </TrialStep>
  );
}

export function TrialCompletion({ copy, href }: { copy: TrialCopy; href: string }): ReactNode {
  return (
    <TrialStep copy={copy.completion}>
      <TrialCalendar copy={copy.offer.lengths} earned />
      <a
        href={href}
        onClick={() => sendFlowEvent("start_trial", "true")}
        className="button button-primary"
      >
        {copy.completion.action}
      </a>
    </TrialStep>
  );
}

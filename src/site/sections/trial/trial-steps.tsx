import type { ReactNode } from "react";
import { StepHeading, StepRiskNote } from "~/ui/step-screen";
import type { TrialCopy } from "./copy";
import { TrialCalendar } from "./trial-calendar";

/** A plain link to the checkout: the event is queued beside the click and cannot hold it up. */
interface CheckoutLink {
  href?: string;
  onClick: () => void;
}

interface TrialStepProps {
  copy: Omit<TrialCopy["completion"], "action">;
  children: ReactNode;
}

function TrialStep({ copy, children }: TrialStepProps): ReactNode {
  return (
    <div className="flex animate-rise flex-col">
      <p className="eyebrow mb-2.5 short:hidden">{copy.eyebrow}</p>
      <StepHeading>{copy.heading}</StepHeading>
      <p className="mt-2 text-muted md:text-lg">{copy.text}</p>
      {children}
      <p className="mt-3 text-center text-xs text-muted md:text-sm">{copy.renewal}</p>
      <StepRiskNote />
    </div>
  );
}

interface ExtensionOfferProps {
  copy: TrialCopy;
  decline: CheckoutLink;
  onAccept: () => void;
}

export function ExtensionOffer({ copy, decline, onAccept }: ExtensionOfferProps): ReactNode {
  const { offer } = copy;
  return (
    <TrialStep copy={{ ...offer, renewal: `${offer.renewal} ${offer.longRenewal}`.trim() }}>
      <TrialCalendar copy={offer.lengths} />
      <button type="button" onClick={onAccept} className="button button-primary">
        {offer.yes}
      </button>
      <a {...decline} className="button button-outline mt-2.5 px-3">
        {offer.no}
      </a>
    </TrialStep>
  );
}

interface TrialCompletionProps {
  copy: TrialCopy["completion"];
  /** Left out where there was one trial only, and so no extra days to show. */
  lengths?: TrialCopy["offer"]["lengths"];
  start: CheckoutLink;
}

export function TrialCompletion({ copy, lengths, start }: TrialCompletionProps): ReactNode {
  return (
    <TrialStep copy={copy}>
      {lengths && <TrialCalendar copy={lengths} earned />}
      <a {...start} className={`button button-primary ${lengths ? "" : "mt-6"}`}>
        {copy.action}
      </a>
    </TrialStep>
  );
}

import type { ReactNode } from "react";
import { shareLink } from "~/site/features/quiz/share-code";
import { FlowFrame } from "~/ui/flow-frame";
import { island } from "~/ui/island";
import { StepHeading } from "~/ui/step-screen";
import type { CompletionCopy } from "./copy";
import { EntryTickets } from "./entry-tickets";
import { ShareLink } from "./share-link";
import { useEntry } from "./use-entry";

interface CompletionProps {
  copy: CompletionCopy;
  challengeHref: string;
  /** The challenge's public address, for the personal link. */
  address: string;
  trialHref?: string;
  termsHref?: string;
  /** A static export cannot see an entry arrive, or a friend join. */
  exported: boolean;
}

export const Completion = island(function Completion(props: CompletionProps): ReactNode {
  const { copy, challengeHref, address, trialHref, termsHref, exported } = props;
  const entry = useEntry();
  const entered = exported ? { ...copy.entered, heading: copy.sent } : copy.entered;

  const { eyebrow, heading, text, progress } = entry === null ? copy.notEntered : entered;
  return (
    <FlowFrame title={copy.title} progress={{ value: entry === null ? 0 : 100, text: progress }}>
      <noscript>
        <a href={challengeHref} className="button button-primary">
          {copy.notEntered.action}
        </a>
      </noscript>
      {entry !== undefined && (
        <div className="animate-rise">
          <p className="eyebrow mb-2.5">{eyebrow}</p>
          <StepHeading>{heading}</StepHeading>
          <p className="mt-1 mb-4 text-[0.9375rem] leading-snug text-muted md:mt-3 md:mb-6 md:text-lg">
            {text}
          </p>
          {entry === null ? (
            <a href={challengeHref} className="button button-primary w-full">
              {copy.notEntered.action}
            </a>
          ) : (
            <>
              {!exported && <EntryTickets friends={entry.friends} copy={copy.share.tickets} />}
              <section className="card mt-4 p-4 shadow-lift md:mt-6 md:p-7">
                <h2 className="heading-3">{copy.share.heading}</h2>
                <p className="mt-1 mb-3.5 text-sm text-muted">{copy.share.text}</p>
                <ShareLink
                  link={shareLink(new URL(address, location.href).href, entry.shareCode)}
                  copy={copy.share}
                />
              </section>
            </>
          )}
          {trialHref && (
            <section className="mt-8 grid items-center gap-x-8 gap-y-4 border-t pt-7 md:grid-cols-[1fr_auto]">
              <div>
                <h2 className="heading-3">{copy.trial.heading}</h2>
                <p className="mt-1 text-sm text-muted">{copy.trial.text}</p>
              </div>
              <div className="grid gap-2 text-center">
                <a href={trialHref} className="button button-outline">
                  {copy.trial.action}
                </a>
                <p className="text-xs text-muted">{copy.trial.renewal}</p>
              </div>
            </section>
          )}
          {termsHref && (
            <a href={termsHref} className="link mt-6 inline-block py-1 text-sm text-muted">
              {copy.terms}
            </a>
          )}
        </div>
      )}
    </FlowFrame>
  );
});

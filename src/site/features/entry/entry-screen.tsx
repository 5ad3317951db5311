import type { ReactNode } from "react";
import { type EntryStatus, entryStatus, personalLink } from "~/domain/challenge/entry-status";
import type { Entrant } from "~/domain/challenge/quiz-machine";
import type { FlowCopy } from "~/site/features/resume/copy";
import { NotMe } from "~/site/features/resume/not-me";
import { FlowFrame } from "~/ui/flow-frame";
import { StepHeading } from "~/ui/step-screen";
import type { EntryCopy } from "./copy";
import { EntryTickets } from "./entry-tickets";
import { ShareLink } from "./share-link";
import { useStanding } from "./use-standing";

export interface EntryView {
  copy: EntryCopy;
  flow: FlowCopy;
  /** The challenge's public address, for the personal link. */
  address: string;
  /** A static export cannot see an entry arrive, or a friend join. */
  exported: boolean;
}

interface EntryScreenProps {
  view: EntryView;
  /** Who finished the quiz in this browser, if anyone. */
  entrant: Entrant | null;
  /** The way to the signup for someone without an entry. Without it, the page itself has the form. */
  start?: { href: string; onClick: () => void };
  onRestart: () => void;
  children?: ReactNode;
}

function wordingOf({ name }: EntryStatus, { copy, exported }: EntryView): EntryCopy["entered"] {
  if (name === "notEntered") return copy.notEntered;
  if (name === "entered") return exported ? { ...copy.entered, heading: copy.sent } : copy.entered;
  const { title, description } = copy[name];
  const { progress } = name === "unknown" ? copy.notEntered : copy.entered;
  return { eyebrow: copy.status, heading: title, text: description, progress };
}

/** Where a visitor stands in this month's draw, as far as that is confirmed. */
export function EntryScreen(props: EntryScreenProps): ReactNode {
  const { view, entrant, start, onRestart, children } = props;
  const { copy, exported } = view;
  const { reply, refresh } = useStanding(entrant?.shareCode);
  const status = entryStatus(entrant, reply);
  const isLoading = status.name === "unconfirmed" && reply === undefined;
  const hasNoEntry = status.name === "notEntered" || status.name === "unknown";
  const { eyebrow, heading, text, progress } = wordingOf(status, view);
  const share = status.name === "entered" && {
    ...copy.share,
    ...(status.link !== "earns" && { ...copy[status.link], message: copy.plainMessage }),
  };

  return (
    <FlowFrame title={copy.title} progress={{ value: hasNoEntry ? 0 : 100, text: progress }}>
      <div
        key={String(isLoading)}
        className={`flex flex-col ${isLoading ? "appears-late" : "animate-rise"}`}
      >
        <p className="eyebrow mb-2.5 short:hidden">{eyebrow}</p>
        <StepHeading>{heading}</StepHeading>
        {!isLoading && (
          <p className="mt-1 mb-4 text-[0.9375rem] leading-snug text-muted md:mt-3 md:mb-6 md:text-lg">
            {text}
          </p>
        )}
        {hasNoEntry && start && (
          <a {...start} className="button button-primary">
            {copy.notEntered.action}
          </a>
        )}
        {hasNoEntry && !start && (
          <button type="button" onClick={onRestart} className="button button-primary">
            {copy.notEntered.action}
          </button>
        )}
        {status.name === "unconfirmed" && !isLoading && (
          <button type="button" onClick={refresh} className="button button-primary">
            {copy.unconfirmed.action}
          </button>
        )}
        {status.name === "entered" && !exported && (
          <EntryTickets
            friends={status.friends}
            isOpen={status.link === "earns"}
            copy={copy.share.tickets}
          />
        )}
        {share && entrant?.shareCode && (
          <section className="card mt-4 p-4 shadow-lift md:mt-6 md:p-7">
            <h2 className="heading-3">{share.heading}</h2>
            <p className="mt-1 mb-3.5 text-sm text-muted">{share.text}</p>
            <ShareLink
              link={personalLink(new URL(view.address, location.href).href, entrant.shareCode)}
              copy={share}
            />
          </section>
        )}
        {!hasNoEntry && (
          <NotMe copy={view.flow} firstName={entrant?.firstName} onRestart={onRestart} />
        )}
        {children}
      </div>
    </FlowFrame>
  );
}

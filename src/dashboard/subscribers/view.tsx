import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { Panel, Stats, Title } from "~/dashboard/shell/parts/panel";
import { type Problem, wordProblem } from "~/domain/problems/problems";
import { fill } from "~/domain/text/copy";
import type { Subscribers } from "~/server/modules/subscriptions";
import { subscribersCopy } from "./copy";
import { Headline } from "./headline";
import { Movement } from "./movement";
import { Retention } from "./retention";

function MissingEvents({ problem }: { problem: Problem }): ReactNode {
  const { language, format } = useDashboard();
  const { cause, remedy } = wordProblem(problem, language, format);
  return (
    <Note tone="warning">
      <b>{cause}</b> {remedy}
    </Note>
  );
}

function Lifetime({ count, cents }: Subscribers["lifetime"]): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  return (
    <section
      aria-label={text.lifetime}
      className="card grid items-center gap-4 p-4 md:grid-cols-[minmax(0,1fr)_auto] md:p-6"
    >
      <div>
        <h2 className="heading-3">{text.lifetime}</h2>
        <p className="mt-1 text-sm text-muted">{text.lifetimeText}</p>
      </div>
      <Stats
        stats={[
          [text.lifetimeCount, format.number(count)],
          [text.lifetimeRevenue, format.money(cents)],
        ]}
      />
    </section>
  );
}

function Definitions(): ReactNode {
  const text = useCopy(subscribersCopy);
  const terms = { ...text, ...text.kinds };
  const names = Object.keys(text.definitions) as (keyof typeof text.definitions)[];
  return (
    <section aria-label={text.method} className="px-1 pt-2">
      <h2 className="eyebrow">{text.method}</h2>
      <dl className="mt-3 gap-x-10 text-xs text-muted md:columns-2 lg:columns-3">
        {names.map((name) => (
          <div key={name} className="mb-3 break-inside-avoid">
            <dt className="font-semibold text-strong">{terms[name]}</dt>
            <dd>{text.definitions[name]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function SubscribersView(figures: Subscribers & { problems: Problem[] }): ReactNode {
  const text = useCopy(subscribersCopy);
  const { format } = useDashboard();
  const { months, inferred, foreign, lifetime, problems } = figures;
  const hasAny =
    figures.runningTrials + figures.finishedTrials > 0 ||
    months.some(({ opening, subscribers, movement }) => opening + subscribers + movement.new > 0);
  const now = hasAny ? months.at(-1) : undefined;
  const amounts = foreign.map(({ cents, currency }) => format.money(cents, currency)).join("; ");
  return (
    <>
      <Title text={text.text}>{text.title}</Title>
      {problems.map((problem) => (
        <MissingEvents key={problem.provider} problem={problem} />
      ))}
      {now ? (
        <>
          <Headline {...figures} now={now} />
          {inferred > 0 && (
            <Note tone="plain">
              {fill(text.inferred, {
                count: format.number(inferred),
                total: format.number(now.subscribers),
              })}
            </Note>
          )}
          {amounts && <Note tone="plain">{fill(text.foreign, { amounts })}</Note>}
          <Movement months={months} now={now} />
          <Retention retention={figures.retention} />
        </>
      ) : (
        <Panel heading={text.empty} text={text.emptyText} />
      )}
      {(now || lifetime.count > 0) && (
        <>
          <Lifetime {...lifetime} />
          <Definitions />
        </>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { type Dashboard, useCopy, useDashboard } from "~/dashboard/shell/context";
import type { Formats } from "~/dashboard/shell/formats";
import { Badge, type Tone } from "~/dashboard/shell/parts/note";
import { Facts, Panel } from "~/dashboard/shell/parts/panel";
import { changeBetween } from "~/domain/subscriptions/changes";
import type { Status } from "~/domain/subscriptions/history";
import { fill } from "~/domain/text/copy";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { PersonRecord } from "~/server/modules/privacy";
import type { SubscriptionRecord } from "~/server/modules/subscriptions";
import { personCopy } from "./copy";
import { type Entry, joined, labelIn } from "./entry";
import { providerNames } from "./payments";
import { subscriptionCopy } from "./subscription-copy";

const tones: Record<Status, Tone> = {
  trialing: "plain",
  active: "good",
  past_due: "bad",
  cancelling: "warning",
  ended: "plain",
};

const dateOf = (at: number, format: Formats): string =>
  format.days(amsterdamDay(at), amsterdamDay(at));

/** Newest first. The start of a trial is left to its payment. */
export function subscriptionEntries(
  { phases, currency, scope }: SubscriptionRecord,
  { format, language }: Dashboard,
): Entry[] {
  const text = subscriptionCopy[language];
  const entries = phases.flatMap((phase, index) => {
    const before = phases[index - 1];
    const change = changeBetween(before, phase);
    if (!change || (change === "trial_started" && !before)) return [];
    const [was, is] = [before?.monthlyCents, phase.monthlyCents];
    const isRepriced = change.endsWith("_changed") && was && is && was !== is;
    const detail = joined(
      isRepriced
        ? fill(text.amounts, {
            before: format.money(was, currency),
            after: format.money(is, currency),
          })
        : null,
      phase.cancelAt !== null && fill(text.stops, { day: dateOf(phase.cancelAt, format) }),
      phase.reason && text.reasons[phase.reason],
      phase.status === "ended" && phase.isInferred && text.inferred,
      labelIn(personCopy[language].scopes, scope),
    );
    return { at: phase.at, title: text.changes[change], detail };
  });
  return entries.reverse();
}

function Subscription({ subscription }: { subscription: SubscriptionRecord }): ReactNode {
  const text = useCopy(subscriptionCopy);
  const { scopes } = useCopy(personCopy);
  const { format } = useDashboard();
  const { phases, scope, currency, expires_at, trial_ends_at } = subscription;
  const [first, now] = [phases[0], phases.at(-1)];
  if (!first || !now) return null;
  const provider = providerNames[subscription.provider];
  const date = (at: number | null): string | null => (at === null ? null : dateOf(at, format));
  const facts: [string, string | null | false][] = [
    [text.monthly, now.monthlyCents !== null && format.money(now.monthlyCents, currency)],
    [text.since, date(first.at)],
    [text.trialEnds, now.status === "trialing" && date(trial_ends_at)],
    [text.paidUntil, now.status === "active" && now.isInferred && date(expires_at)],
    [text.endsAt, date(now.cancelAt)],
    [
      text.endedAt,
      now.status === "ended" && joined(date(now.at), now.reason && text.reasons[now.reason]),
    ],
    [text.at, joined(provider, subscription.subscription)],
  ];
  return (
    <Panel
      heading={text.heading}
      text={now.isInferred && fill(text.inferredText, { provider })}
      aside={
        <span className="flex flex-wrap gap-1.5">
          {scope !== "funnel" && <Badge tone="plain">{scopes[scope]}</Badge>}{" "}
          {now.isInferred && <Badge tone="plain">{text.inferred}</Badge>}{" "}
          <Badge tone={tones[now.status]}>{text.statuses[now.status]}</Badge>
        </span>
      }
    >
      <Facts facts={facts.filter(([, value]) => value)} />
    </Panel>
  );
}

export function Subscriptions({ subscriptions }: PersonRecord): ReactNode {
  return subscriptions.map((one) => <Subscription key={one.subscription} subscription={one} />);
}

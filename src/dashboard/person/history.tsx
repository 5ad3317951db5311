import type { ReactNode } from "react";
import { type Dashboard, useDashboard } from "~/dashboard/shell/context";
import { useSourceName } from "~/dashboard/shell/parts/filter-bar";
import { fill } from "~/domain/text/copy";
import type { PersonRecord } from "~/server/modules/privacy";
import { personCopy } from "./copy";
import { type Entry, joined } from "./entry";
import { eventEntry, type Wording, wordPlan } from "./event-entry";
import { paymentEntries } from "./payments";
import { subscriptionEntries } from "./subscriptions";

function entriesOf(
  person: PersonRecord,
  dashboard: Dashboard & Wording,
  sourceName: (source: string) => string,
): Entry[] {
  const { format, language } = dashboard;
  const { timeline } = personCopy[language];
  const withdrawals = new Set(person.submissions.flatMap((one) => one.opt_in_withdrawn_at ?? []));
  const major: Entry[] = [
    ...person.subscriptions.flatMap((one) => subscriptionEntries(one, dashboard)),
    ...person.payments.flatMap((payment) => paymentEntries(payment, dashboard)),
    ...person.checkoutClicks.map(({ created_at: at, plan }) => ({
      at,
      title: fill(timeline.checkout, { plan: wordPlan(plan, dashboard) }),
    })),
    ...person.entries.map(({ created_at: at, round }) => ({
      at,
      title: fill(timeline.entered, { month: format.month(round) }),
    })),
    ...person.entries.flatMap(({ struck_at: at, round }) =>
      at ? { at, title: fill(timeline.struck, { month: format.month(round) }) } : [],
    ),
    ...[...withdrawals].map((at) => ({ at, title: timeline.withdrawn })),
    ...person.namedAsFriend.map(({ created_at: at, name }) => ({
      at,
      title: timeline.namedAsFriend,
      detail: name,
    })),
    ...person.submissions.map((signup) => ({
      at: signup.created_at,
      title: fill(signup.flag && !signup.released_at ? timeline.heldSignup : timeline.signup, {
        page: signup.page,
      }),
      detail: joined(
        signup.name,
        sourceName(signup.last_source),
        signup.last_utm_campaign,
        signup.last_utm_content,
      ),
    })),
  ];
  return [
    ...major.map((entry) => ({ ...entry, isMajor: true })),
    ...person.events.map((event) => eventEntry(event, dashboard)),
  ].sort((one, other) => other.at - one.at);
}

export function History({
  person,
  planNames,
}: { person: PersonRecord } & Pick<Wording, "planNames">): ReactNode {
  const dashboard = { ...useDashboard(), planNames };
  const sourceName = useSourceName();
  return (
    <ol className="ml-1.5 grid grid-cols-1 gap-3 border-l text-sm">
      {entriesOf(person, dashboard, sourceName).map(({ at, title, detail, isMajor }, index) => (
        <li key={index} className="relative pl-5 wrap-anywhere">
          <span
            className={`absolute top-2.5 left-0 -translate-1/2 rounded-full ${isMajor ? "size-3 bg-accent" : "size-1.5 bg-field"}`}
          />
          <span className={isMajor ? "font-semibold" : ""}>{title}</span>{" "}
          <span className="block text-xs text-muted">
            {joined(dashboard.format.moment(at), detail)}
          </span>
        </li>
      ))}
    </ol>
  );
}

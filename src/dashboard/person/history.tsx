import type { ReactNode } from "react";
import { type Dashboard, useDashboard } from "~/dashboard/shell/context";
import { fill } from "~/domain/text/copy";
import type { PersonRecord } from "~/server/modules/privacy";
import { personCopy } from "./copy";

interface Entry {
  at: number;
  title: string;
  detail?: string;
  isMajor?: boolean;
}

const joined = (...parts: (string | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

function summaryOf(data: Record<string, unknown>): string {
  return "video_progress" in data
    ? `${data.video_progress}%`
    : Object.values(data).slice(0, 2).join(", ");
}

function eventEntry(
  { created_at: at, type, name, page, detail }: PersonRecord["events"][number],
  { copy, language }: Dashboard,
): Entry {
  const { timeline, questions } = personCopy[language];
  if (type === "consent")
    return { at, title: name === "granted" ? timeline.granted : timeline.refused, isMajor: true };
  if (name === "page_view") return { at, title: fill(timeline.opened, { page }) };
  const labels: Record<string, string> = { ...copy.steps, ...questions, ...timeline.events };
  const title = (Object.hasOwn(labels, name) && labels[name]) || name;
  return {
    at,
    title,
    detail: joined(page, type === "flow" ? detail : summaryOf(JSON.parse(detail))),
  };
}

function entriesOf(person: PersonRecord, dashboard: Dashboard): Entry[] {
  const { format, language } = dashboard;
  const { timeline, paymentKinds, plans } = personCopy[language];
  const withdrawals = new Set(person.submissions.flatMap((one) => one.opt_in_withdrawn_at ?? []));
  const major: Entry[] = [
    ...person.payments.map((payment) => ({
      at: payment.created_at,
      title: joined(
        paymentKinds[payment.kind],
        payment.cents > 0 ? format.money(payment.cents, payment.currency) : null,
      ),
    })),
    ...person.checkoutClicks.map(({ created_at: at, plan }) => ({
      at,
      title: fill(timeline.checkout, { plan: plans[plan] }),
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
        signup.last_source,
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

export function History({ person }: { person: PersonRecord }): ReactNode {
  const dashboard = useDashboard();
  return (
    <ol className="ml-1.5 grid grid-cols-1 gap-3 border-l text-sm">
      {entriesOf(person, dashboard).map(({ at, title, detail, isMajor }, index) => (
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

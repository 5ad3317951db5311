import type { ReactNode } from "react";
import { type Admin, useAdmin } from "~/dashboard/admin-context";
import type { PersonRecord } from "~/domain/reports/leads";
import { fill } from "~/domain/text/copy";

interface Moment {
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

function eventMoment(
  { created_at: at, type, name, page, detail }: PersonRecord["events"][number],
  { copy }: Admin,
): Moment {
  const text = copy.history;
  if (type === "consent")
    return { at, title: name === "granted" ? text.granted : text.refused, isMajor: true };
  if (name === "page_view") return { at, title: fill(text.opened, { page }) };
  const labels: Record<string, string> = { ...copy.steps, ...copy.questions, ...text.events };
  const title = (Object.hasOwn(labels, name) && labels[name]) || name;
  return {
    at,
    title,
    detail: joined(page, type === "flow" ? detail : summaryOf(JSON.parse(detail))),
  };
}

function momentsOf(person: PersonRecord, admin: Admin): Moment[] {
  const { copy, format } = admin;
  const text = copy.history;
  const major: Moment[] = [
    ...person.payments.map((payment) => ({
      at: payment.created_at,
      title: joined(
        copy.paymentKinds[payment.kind],
        payment.cents > 0 ? format.money(payment.cents, payment.currency) : null,
      ),
    })),
    ...person.checkoutClicks.map(({ created_at: at, plan }) => ({
      at,
      title: fill(text.checkout, { plan: copy.plans[plan] }),
    })),
    ...person.entries.map(({ created_at: at, round }) => ({
      at,
      title: fill(text.entered, { month: format.month(round) }),
    })),
    ...person.namedAsFriend.map(({ created_at: at, name }) => ({
      at,
      title: text.namedAsFriend,
      detail: name,
    })),
    ...person.submissions.map((signup) => ({
      at: signup.created_at,
      title: fill(signup.flag && !signup.released_at ? text.heldSignup : text.signup, {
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
    ...major.map((moment) => ({ ...moment, isMajor: true })),
    ...person.events.map((event) => eventMoment(event, admin)),
  ].sort((one, other) => other.at - one.at);
}

export function History({ person }: { person: PersonRecord }): ReactNode {
  const admin = useAdmin();
  return (
    <ol className="ml-1.5 grid grid-cols-1 gap-3 border-l text-sm">
      {momentsOf(person, admin).map(({ at, title, detail, isMajor }, index) => (
        <li key={index} className="relative pl-5 wrap-anywhere">
          <span
            className={`absolute top-2.5 left-0 -translate-1/2 rounded-full ${isMajor ? "size-3 bg-gold" : "size-1.5 bg-field"}`}
          />
          <span className={isMajor ? "font-semibold" : ""}>{title}</span>{" "}
          <span className="block text-xs text-muted">
            {joined(admin.format.moment(at), detail)}
          </span>
        </li>
      ))}
    </ol>
  );
}

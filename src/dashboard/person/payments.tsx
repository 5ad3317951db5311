import type { ReactNode } from "react";
import { type Dashboard, useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge } from "~/dashboard/shell/parts/note";
import { Panel } from "~/dashboard/shell/parts/panel";
import { type PaymentRow, stepsOf } from "~/server/modules/payments";
import type { PersonRecord } from "~/server/modules/privacy";
import { personCopy } from "./copy";
import { type Entry, joined, labelIn } from "./entry";

export const providerNames = { stripe: "Stripe", whop: "Whop" };

function titleOf({ kind, status }: PaymentRow, text: typeof personCopy.nl): string {
  if (kind !== "dispute" && kind !== "undone") return text.paymentKinds[kind];
  return text.reversals[status ?? "failed"];
}

/** A payment is one entry, and a refund or dispute one for each of its turns. */
export function paymentEntries(payment: PaymentRow, { format, language }: Dashboard): Entry[] {
  const text = personCopy[language];
  const entry = (at: number, title: string, cents: number): Entry => ({
    at,
    title: joined(title, cents > 0 && format.money(cents, payment.currency)),
    detail: labelIn(text.scopes, payment.scope),
  });
  const steps = stepsOf(payment);
  return steps.length > 0
    ? steps.map(({ at, status, cents }) => entry(at, text.reversals[status], cents)).reverse()
    : [entry(payment.created_at, titleOf(payment, text), payment.cents)];
}

function Payment({ payment }: { payment: PaymentRow }): ReactNode {
  const text = useCopy(personCopy);
  const { format } = useDashboard();
  const { created_at, kind, scope, currency, provider, last_utm_campaign } = payment;
  const cents = payment.cents || (stepsOf(payment).at(-1)?.cents ?? 0);
  const isReversal = payment.nature === "refund" || payment.nature === "dispute";
  const Amount = kind === "undone" ? "s" : "b";
  return (
    <li className="flex justify-between gap-4 border-t py-2">
      <span className="min-w-0 wrap-anywhere">
        {titleOf(payment, text)}{" "}
        {scope !== "funnel" && <Badge tone="plain">{text.scopes[scope]}</Badge>}{" "}
        <span className="block text-xs text-muted">
          {joined(format.moment(created_at), providerNames[provider], last_utm_campaign)}
        </span>
      </span>{" "}
      <Amount
        className={`whitespace-nowrap ${kind === "undone" || scope !== "funnel" ? "text-muted" : ""}`}
      >
        {format.money(isReversal ? -cents : cents, currency)}
      </Amount>
    </li>
  );
}

export function Payments({ payments }: PersonRecord): ReactNode {
  const text = useCopy(personCopy);
  if (payments.length === 0) return null;
  const hasUncounted = payments.some(({ scope }) => scope !== "funnel");
  return (
    <Panel heading={text.payments} text={hasUncounted && text.notCounted}>
      <ul className="text-sm tabular-nums">
        {payments.map((payment) => (
          <Payment key={payment.id} payment={payment} />
        ))}
      </ul>
    </Panel>
  );
}

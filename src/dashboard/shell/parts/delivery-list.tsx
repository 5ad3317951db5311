import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";
import { fill } from "~/domain/text/copy";
import { type Delivery, isReplayable } from "~/server/modules/delivery";
import type { Stored } from "~/server/platform/database/tables";
import type { OutboxState } from "~/server/platform/database/tables/delivery";
import { Badge, type Tone } from "./note";
import { Fold } from "./panel";
import { Action } from "./post-form";

const tones: Record<OutboxState, Tone> = {
  delivered: "good",
  failed: "bad",
  undeliverable: "bad",
  held: "warning",
  unrouted: "warning",
  pending: "plain",
  sending: "plain",
};

export function Quoted({ children }: { children: string }): ReactNode {
  return (
    <pre className="rounded-lg bg-light p-3 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
      {children}
    </pre>
  );
}

function AttemptRow({
  started_at,
  duration_ms,
  status,
  failure,
  response,
  protocol,
}: Stored<"attempts"> & { protocol: string }): ReactNode {
  const { format } = useDashboard();
  return (
    <li className="grid gap-1.5">
      <span>
        <b className={failure ? "text-danger" : "text-gain"}>
          {failure ?? `${protocol} ${status}`}
        </b>{" "}
        <span className="text-muted">{`${format.moment(started_at)} · ${format.number(duration_ms)} ms`}</span>
      </span>
      {response && <Quoted>{response}</Quoted>}
    </li>
  );
}

function DeliveryRow({
  delivery,
  linksPerson,
}: {
  delivery: Delivery;
  linksPerson: boolean;
}): ReactNode {
  const { copy, format } = useDashboard();
  const text = copy.deliveryList;
  const { id, person_id, flow, destination, state, payload, attempts } = delivery;
  const failure = state !== "delivered" && attempts.at(-1)?.failure;
  const { meta, question_id, type, email, subject: mailSubject } = JSON.parse(payload);
  const isMail = flow === "mail";
  const person = linksPerson ? [delivery.name, email ?? delivery.email] : [];
  const subject = [question_id ?? type ?? mailSubject, ...person].filter(Boolean).join(" · ");
  const summary = (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-0.5">
      <Badge tone={failure ? "bad" : tones[state]}>{text.states[state]}</Badge>{" "}
      {meta?.test && <Badge tone="plain">{text.test}</Badge>}{" "}
      <b className="wrap-anywhere">{destination ? `${flow} → ${destination}` : flow}</b>{" "}
      {subject && <span className="text-muted wrap-anywhere">{subject}</span>}{" "}
      {failure && <span className="text-danger">{failure}</span>}{" "}
      <span className="text-muted max-md:w-full md:ml-auto">
        {format.moment(delivery.created_at)}
      </span>
    </span>
  );
  return (
    <li className="border-t py-2">
      <Fold summary={summary}>
        {attempts.length === 0 && <p className="text-muted">{text.noAttempts}</p>}
        <ol className="grid gap-3 empty:hidden">
          {attempts.map((attempt) => (
            <AttemptRow key={attempt.started_at} {...attempt} protocol={isMail ? "SMTP" : "HTTP"} />
          ))}
        </ol>
        {state === "pending" && failure && (
          <p>{fill(text.nextAttempt, { at: format.moment(delivery.due_at) })}</p>
        )}
        <p className="text-muted wrap-anywhere">
          {isMail ? delivery.message_id : fill(text.message, { id: delivery.message_id })}
        </p>
        {!isMail && <Quoted>{payload}</Quoted>}
        <div className="flex flex-wrap items-center gap-4 pb-2">
          {isReplayable(delivery) && (
            <Action to="/admin/deliveries/replay" values={{ id }}>
              {text.replayOne}
            </Action>
          )}
          {linksPerson && person_id && (
            <a href={`/admin/leads/person?id=${person_id}`} className="link py-1">
              {text.toPerson}
            </a>
          )}
        </div>
      </Fold>
    </li>
  );
}

export function DeliveryList({
  deliveries,
  linksPerson = false,
}: {
  deliveries: Delivery[];
  linksPerson?: boolean;
}): ReactNode {
  return (
    <ul>
      {deliveries.map((delivery) => (
        <DeliveryRow key={delivery.id} delivery={delivery} linksPerson={linksPerson} />
      ))}
    </ul>
  );
}

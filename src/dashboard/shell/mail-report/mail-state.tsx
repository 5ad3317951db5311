import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { mailCopy } from "~/dashboard/shell/mail/copy";
import { Badge, type Tone } from "~/dashboard/shell/parts/note";
import type { MailState } from "~/domain/mail/mail";
import type { Site } from "~/domain/site/site";
import { fill } from "~/domain/text/copy";
import type { ListedMail } from "~/server/modules/mailings";
import { mailReportCopy } from "./copy";
import { mailLinks } from "./links";

const tones: Record<MailState, Tone> = {
  waiting: "plain",
  queued: "plain",
  sent: "good",
  unsent: "warning",
  skipped: "plain",
  failed: "bad",
};

/** What became of one mail, and what its reader did with it. */
export function MailStatus(mail: ListedMail): ReactNode {
  const text = useCopy(mailReportCopy);
  const { state, skip_reason, failure } = mail;
  return (
    <span className="flex flex-wrap items-center gap-1.5">
      <Badge tone={tones[state]}>{text.states[state]}</Badge>{" "}
      {mail.clicked_at !== null && <Badge tone="plain">{text.figures.clicked}</Badge>}{" "}
      {mail.unsubscribed_at !== null && <Badge tone="warning">{text.figures.unsubscribed}</Badge>}{" "}
      {mail.is_test === 1 && <Badge tone="plain">{text.test}</Badge>}{" "}
      {state === "waiting" && mail.series === "waitlist" && (
        <span className="text-xs text-muted">{text.awaitsSpot}</span>
      )}
      {(state === "failed" || state === "queued") && failure && (
        <span className="max-w-sm text-xs text-danger wrap-anywhere">
          {fill(text.reason, { failure })}
        </span>
      )}
      {state === "skipped" && skip_reason && (
        <span className="text-xs text-muted">{text.skipped[skip_reason]}</span>
      )}
    </span>
  );
}

/** Names the series and the place in it, or the mailing. */
export function useOriginName(series: Site["mail"]): (mail: ListedMail) => string {
  const [text, names] = [useCopy(mailReportCopy), useCopy(mailCopy).series];
  return (mail) => {
    if (mail.series === "mailing") return `${text.mailing}: ${mail.mailing ?? ""}`;
    const { steps } = series[mail.series];
    const number = steps.findIndex(({ name }) => name === mail.step) + 1;
    const { name } = names[mail.series];
    return steps.length > 1 && number > 0 ? fill(text.numbered, { name, number }) : name;
  };
}

/** Opens the mail. Only one that was really sent has a subject on record. */
export function MailLink({ mail, series }: { mail: ListedMail; series: Site["mail"] }): ReactNode {
  const origin = useOriginName(series)(mail);
  return (
    <a href={mailLinks.message(mail.id)} className="group block min-h-6 wrap-anywhere">
      <b className="block underline decoration-line underline-offset-4 group-hover:decoration-current">
        {mail.subject ?? origin}
      </b>{" "}
      {mail.subject && <span className="text-xs text-muted">{origin}</span>}
    </a>
  );
}

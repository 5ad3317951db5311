import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import type { HeldForm } from "~/dashboard/shell/language-switch";
import { Note } from "~/dashboard/shell/parts/note";
import { HiddenFields } from "~/dashboard/shell/parts/post-form";
import type { AccessVerdict } from "~/domain/site/access";
import { fill } from "~/domain/text/copy";
import { Capitol } from "~/ui/capitol";
import { Field } from "~/ui/field";
import { signInCopy } from "./copy";

function errorOf(verdict: AccessVerdict, copy: typeof signInCopy.nl): string {
  if (verdict.status === "wrong") return fill(copy.wrong, { count: verdict.attemptsLeft });
  if (verdict.status === "locked")
    return fill(copy.locked, { minutes: Math.ceil(verdict.waitSeconds / 60) });
  return copy.empty;
}

interface SignInProps {
  verdict?: AccessVerdict;
  next: string;
  /** Everyone behind the same untrusted proxy is locked out together. */
  isLockShared: boolean;
  /** The form that was sent after its login had ended. */
  kept?: HeldForm;
}

export function SignInView({ verdict, next, isLockShared, kept }: SignInProps): ReactNode {
  const text = useCopy(signInCopy);
  const { address, query } = useDashboard();
  return (
    <div className="mx-auto w-full max-w-sm">
      <Capitol className="mx-auto h-32 text-drawing md:h-44" />
      <form
        method="post"
        action={kept?.action ?? "/admin/sign-in"}
        className="card grid grid-cols-1 gap-4 p-6 shadow-lift"
      >
        <div>
          <p className="eyebrow">{text.eyebrow}</p>
          <h1 className="serif text-4xl leading-tight">{text.title}</h1>
        </div>
        {(kept || query.has("unsaved")) && (
          <Note tone="warning" role="alert">
            <b>{text.unsaved}</b> {kept ? text.kept : text.sendAgain}
          </Note>
        )}
        <HiddenFields values={kept?.values ?? { next, back: address }} />
        <Field
          type="password"
          name="password"
          label={text.password}
          autoComplete="current-password"
          required
          autoFocus
          error={verdict && errorOf(verdict, text)}
        />
        {isLockShared && <Note tone="warning">{text.sharedLock}</Note>}
        <button type="submit" className="button button-primary">
          {kept ? text.signInAndSend : text.title}
        </button>
        {kept && (
          <a href={next} className="link justify-self-center py-1 text-sm">
            {text.discard}
          </a>
        )}
        <p className="text-xs text-muted">
          {text.forgot} <code className="whitespace-nowrap">wolf-funnel reset-password</code>
        </p>
      </form>
    </div>
  );
}

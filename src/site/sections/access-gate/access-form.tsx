import type { ReactNode } from "react";
import type { AccessVerdict } from "~/domain/site/access";
import { Field } from "~/ui/field";
import { ScriptsNote } from "~/ui/scripts-note";
import { Notice } from "~/ui/toaster";
import type { AccessFormCopy } from "./copy";
import { lockMessage, refusalMessage } from "./refusal-message";
import { useAccessForm } from "./use-access-form";

interface AccessFormProps {
  copy: AccessFormCopy;
  /** What the server had to say with the page: a lockout, or its answer to a post without scripts. */
  served?: AccessVerdict;
  /** For a page that holds the offer already. */
  onGranted?: () => void;
}

export function AccessForm({ copy, served, onGranted }: AccessFormProps): ReactNode {
  const { busy, verdict, onSubmit, onInput } = useAccessForm(copy, served, onGranted);
  const isLocked = verdict?.status === "locked";
  const servedMessage = served && verdict === served ? refusalMessage(served, copy) : undefined;
  const notice = isLocked ? lockMessage(verdict.waitSeconds, copy) : servedMessage;
  return (
    <form method="post" noValidate onSubmit={onSubmit} onInput={onInput} className="grid gap-4">
      <ScriptsNote />
      <Field
        label={copy.label}
        error={verdict?.status === "empty" ? copy.required : undefined}
        name="code"
        type="password"
        required
        disabled={isLocked}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="go"
      />
      <button
        type="submit"
        disabled={isLocked}
        aria-disabled={busy || undefined}
        className="button button-primary"
      >
        {busy ? copy.verifying : copy.button}
      </button>
      {notice && <Notice toast={{ ...notice, tone: "error" }} />}
    </form>
  );
}

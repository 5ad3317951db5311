import { Check, CloudOff, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { editorLinks } from "~/dashboard/page-editor/addresses";
import { addressOf, signInPath } from "~/dashboard/shell/address";
import { useEditor } from "./context";

export function SaveStatus(): ReactNode {
  const { copy, state, session, start } = useEditor();
  const published = start.isOff ? copy.status.off : copy.status.published;
  const saved = state.isUnpublished ? copy.status.saved : published;
  const [Icon, text, look] =
    session.isSaved() && state.status !== "gone"
      ? [Check, saved, ""]
      : state.status === "saving"
        ? [LoaderCircle, copy.status.saving, "animate-spin"]
        : [CloudOff, copy.status.unsaved, "text-emphasis"];
  return (
    <p role="status" className="flex items-center gap-1.5 text-xs whitespace-nowrap text-muted">
      <Icon className={`size-3.5 shrink-0 ${look}`} />
      {text}
    </p>
  );
}

/** Says why the work is not saved, and offers the way out. */
export function FailureBar(): ReactNode {
  const { copy, state, session, start } = useEditor();
  const { status } = state;
  if (status === "saved" || status === "saving" || status === "conflict") return null;
  const { own: next, back } = editorLinks(start, state.page.path ?? start.path);
  const isClosed = status === "gone" && start.variant;
  const look = "button button-outline min-h-9 shrink-0 max-md:px-2.5 max-md:text-xs";
  return (
    <div
      role="alert"
      className="flex items-center gap-3 border-b bg-warning-wash px-3 py-2 text-xs md:px-5 md:text-sm"
    >
      <TriangleAlert className="size-4 shrink-0 text-warning max-md:hidden" />
      <p className="grow">{isClosed ? copy.test.closed : copy.failures[status]}</p>
      {status === "signedOut" || isClosed ? (
        <a href={isClosed ? back : addressOf(signInPath, { next })} className={look}>
          {isClosed ? copy.test.back : copy.failures.signIn}
        </a>
      ) : (
        <button
          type="button"
          className={look}
          onClick={() => (status === "gone" ? session.bringBack() : session.flush())}
        >
          {status === "gone" ? copy.failures.bringBack : copy.failures.retry}
        </button>
      )}
    </div>
  );
}

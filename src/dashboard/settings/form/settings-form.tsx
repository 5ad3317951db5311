import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useDraft } from "~/dashboard/settings/draft";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { fill } from "~/domain/text/copy";
import { formCopy } from "./copy";

/** The one form of a screen. It posts to the screen's own address. */
export function SettingsForm({ children }: { children: ReactNode }): ReactNode {
  const text = useCopy(formCopy);
  const { sent } = useDraft();
  const { address } = useDashboard();
  return (
    // Without autocomplete, a browser puts back no old typing over a newer draft.
    <PostForm action={address} data-autosave autoComplete="off" className="grid grid-cols-1 gap-5">
      {/* Enter presses a form's first button, which must not be one that removes something. */}
      <button type="submit" tabIndex={-1} aria-hidden className="sr-only" />
      <div data-live id="conflicts" className="empty:hidden">
        {Boolean(sent?.conflicts.size) && (
          <Note tone="warning" role="alert">
            {text.conflict.summary}
          </Note>
        )}
      </div>
      {children}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <button type="submit" className="button button-outline">
          {text.save}
        </button>
        <p className="text-sm text-muted">{text.saveHint}</p>
      </div>
    </PostForm>
  );
}

/** Saves the form, with every field under this dotted key emptied. */
export function RemoveButton({ name, label }: { name: string; label: string }): ReactNode {
  const text = useCopy(formCopy);
  return (
    <button
      type="submit"
      name="remove"
      value={name}
      data-confirm={fill(text.confirmRemoval, { name: label })}
      className="inline-flex min-h-9 items-center gap-1.5 justify-self-start text-sm text-danger hover:underline"
    >
      <Trash2 className="size-4" />
      {text.remove}
      <span className="sr-only">: {label}</span>
    </button>
  );
}

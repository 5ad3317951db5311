import { Lock, RotateCcw, TriangleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { fill } from "~/domain/text/copy";

export interface ControlProps {
  label: string;
  hint?: ReactNode;
  /** The key in `funnel.yaml` that sets it. */
  lockedBy?: string;
  problems?: readonly string[];
}

/** What ties an input to its label and notes. */
export interface InputProps {
  id: string;
  disabled: boolean;
  "aria-invalid"?: true;
  "aria-describedby": string;
}

export function Problems({ problems = [] }: Pick<ControlProps, "problems">): ReactNode {
  return problems.map((problem) => (
    <p key={problem} className="flex gap-1.5 text-xs text-danger">
      <TriangleAlert className="mt-px size-3.5 shrink-0" />
      <span className="min-w-0">{problem}</span>
    </p>
  ));
}

export function LockNote({ lockedBy }: Pick<ControlProps, "lockedBy">): ReactNode {
  const { copy } = useEditor();
  if (!lockedBy) return null;
  return (
    <p className="flex gap-1.5 text-xs text-muted">
      <Lock className="mt-px size-3.5 shrink-0" />
      {fill(copy.control.locked, { key: lockedBy })}
    </p>
  );
}

interface FrameProps extends ControlProps {
  /** Offers the way back to the standard, or in a variant to its page. */
  onReset?: () => void;
  children(input: InputProps): ReactNode;
}

/** A label, an input, and what there is to say about it. */
export function Control({
  label,
  hint,
  lockedBy,
  problems = [],
  onReset,
  children,
}: FrameProps): ReactNode {
  const { copy, start } = useEditor();
  const id = useId();
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div className="flex items-center justify-between gap-3">
        <label htmlFor={id} className="text-[0.8125rem] font-semibold">
          {label}
        </label>
        {onReset && !lockedBy && (
          <button
            type="button"
            onClick={onReset}
            className="-my-1 flex shrink-0 items-center gap-1 py-1 text-xs text-muted hover:text-strong disabled:hidden"
          >
            <RotateCcw className="size-3" />
            {start.variant ? copy.control.resetVariant : copy.control.reset}
          </button>
        )}
      </div>
      {children({
        id,
        disabled: lockedBy !== undefined,
        "aria-invalid": problems.length > 0 || undefined,
        "aria-describedby": `${id}notes`,
      })}
      <div id={`${id}notes`} className="grid grid-cols-1 gap-1.5 text-xs text-muted empty:hidden">
        <Problems problems={problems} />
        <LockNote lockedBy={lockedBy} />
        {hint}
      </div>
    </div>
  );
}

export const inputLook =
  "input disabled:border-line disabled:bg-light disabled:text-muted md:min-h-10 md:px-3 md:text-sm";

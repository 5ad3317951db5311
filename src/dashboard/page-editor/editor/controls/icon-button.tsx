import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export interface IconButtonProps {
  Icon: LucideIcon;
  label: string;
  isOff?: boolean;
  /** The second half of a double tap does nothing, as it would land on the next item of a list. */
  isOnce?: boolean;
  onClick(): void;
}

/** It keeps the focus when it goes off, as "move up" does at the top of a list. */
export function IconButton({ Icon, label, isOff, isOnce, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      onClick={({ detail }) => isOff || (isOnce && detail > 1) || onClick()}
      className="grid size-9 shrink-0 place-items-center rounded-lg text-muted hover:bg-strong/8 hover:text-strong aria-disabled:pointer-events-none aria-disabled:opacity-35"
    >
      <Icon className="size-4" strokeWidth={1.75} />
    </button>
  );
}

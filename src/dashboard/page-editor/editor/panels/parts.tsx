import { ArrowDown, ArrowUp, ChevronDown, ChevronLeft, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { moved } from "~/dashboard/page-editor/draft/page-draft";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { IconButton } from "~/dashboard/page-editor/editor/controls/icon-button";

/** A group of controls, ruled off from the one before. */
export function Group({
  title,
  hint,
  children,
}: {
  title?: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      aria-label={title}
      className="grid grid-cols-1 gap-4 p-4 not-first:border-t empty:hidden md:p-5"
    >
      {(title || hint) && (
        <div className="grid gap-1">
          {title && <h2 className="eyebrow">{title}</h2>}
          {hint && <p className="text-xs text-muted">{hint}</p>}
        </div>
      )}
      {children}
    </section>
  );
}

/** The top of a panel that was opened from the list of sections. */
export function PanelHeading({
  title,
  onBack,
  children,
}: {
  title: string;
  onBack(): void;
  children?: ReactNode;
}): ReactNode {
  const { copy } = useEditor();
  return (
    <div className="sticky top-0 z-10 -mb-px flex items-center border-b bg-surface px-2 py-1.5">
      <IconButton Icon={ChevronLeft} label={copy.sections.all} onClick={onBack} />
      <h2 className="serif min-w-0 grow truncate pt-1 pl-1 text-xl">{title}</h2>
      {children}
    </div>
  );
}

export function Fold({
  summary,
  isOpen,
  children,
}: {
  summary: string;
  isOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="fold" open={isOpen || undefined}>
      <summary className="flex items-center gap-1.5 py-1 text-[0.8125rem] text-muted hover:text-strong">
        <ChevronDown className="turns size-4 shrink-0" />
        {summary}
      </summary>
      <div className="mt-3 grid grid-cols-1 gap-4">{children}</div>
    </details>
  );
}

export function AddButton({ children, onClick }: { children: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="button button-outline" onClick={onClick}>
      <Plus className="size-4" />
      {children}
    </button>
  );
}

interface ItemCardProps<Item> {
  title: string;
  list: readonly Item[];
  index: number;
  /** Absent for a list that is locked. */
  onChange?: (list: Item[]) => void;
  children: ReactNode;
}

/** One entry of a list, with the buttons to move and remove it. */
export function ItemCard<Item>({
  title,
  list,
  index,
  onChange,
  children,
}: ItemCardProps<Item>): ReactNode {
  const { sections } = useEditor().copy;
  return (
    <fieldset aria-label={title} className="min-w-0 rounded-xl border">
      <div className="flex min-h-10 items-center rounded-t-xl border-b bg-light pr-1 pl-3.5">
        <h3 className="min-w-0 grow truncate text-sm font-semibold">{title}</h3>
        {onChange && (
          <>
            <IconButton
              Icon={ArrowUp}
              label={sections.up}
              isOff={index === 0}
              onClick={() => onChange(moved(list, index, index - 1))}
            />
            <IconButton
              Icon={ArrowDown}
              label={sections.down}
              isOff={index === list.length - 1}
              onClick={() => onChange(moved(list, index, index + 1))}
            />
            <IconButton
              Icon={Trash2}
              label={sections.remove}
              isOnce
              onClick={() => onChange(list.toSpliced(index, 1))}
            />
          </>
        )}
      </div>
      <div className="grid grid-cols-1 gap-4 p-3.5">{children}</div>
    </fieldset>
  );
}

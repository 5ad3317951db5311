import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { usePageInfo } from "./page-info";

interface DialogProps {
  label: string;
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal card. Escape, its close button and a tap beside it all close it. */
export function Dialog({ label, open, onClose, children }: DialogProps): ReactNode {
  const { close } = usePageInfo().copy;
  const element = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    const dialog = element.current;
    if (!dialog || open === dialog.hasAttribute("open")) return;
    if (typeof dialog.showModal !== "function") dialog.toggleAttribute("open", open);
    else if (open) dialog.showModal();
    else dialog.close();
  }, [open]);

  return (
    <dialog
      ref={element}
      aria-label={label}
      onClose={onClose}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
      className="card fixed inset-0 z-40 m-auto hidden h-fit max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] max-w-md overflow-y-auto shadow-lift backdrop:bg-dark/80 open:block"
    >
      <div className="p-5 md:p-8">{children}</div>
      <button
        type="button"
        aria-label={close}
        onClick={onClose}
        className="absolute top-2 right-2 grid size-11 place-items-center rounded-full text-muted hover:bg-strong/8"
      >
        <X className="size-5" />
      </button>
    </dialog>
  );
}

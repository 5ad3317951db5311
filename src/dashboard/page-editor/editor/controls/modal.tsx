import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { IconButton } from "./icon-button";

interface ModalProps {
  title: string;
  /** Without it, the dialog stays until it is answered. */
  onClose?: () => void;
  children: ReactNode;
}

export function Modal({ title, onClose, children }: ModalProps): ReactNode {
  const { copy } = useEditor();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose ?? (() => dialog.current?.showModal())}
      className="card m-auto max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] max-w-2xl shadow-lift backdrop:bg-dark/70"
    >
      <div className="grid grid-cols-1 gap-4 p-5 md:p-7">
        <div className="flex items-start justify-between gap-3">
          <h2 id={id} className="heading-3">
            {title}
          </h2>
          {onClose && (
            <IconButton
              Icon={X}
              label={copy.control.close}
              onClick={() => dialog.current?.close()}
            />
          )}
        </div>
        {children}
      </div>
    </dialog>
  );
}

import { Braces } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { Modal } from "./modal";

interface PlaceholderMenuProps {
  onPick(placeholder: string): void;
}

function PlaceholderList({ onPick }: PlaceholderMenuProps): ReactNode {
  const { start, rendering } = useEditor();
  const values = new Map(rendering.outline.placeholders.map(({ name, value }) => [name, value]));
  return start.placeholderGroups.map(({ label, placeholders }) => {
    const known = placeholders.filter(({ name }) => values.get(name));
    if (known.length === 0) return null;
    return (
      <section key={label} aria-label={label}>
        <h3 className="eyebrow mb-2">{label}</h3>
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
          {known.map(({ name, label }) => (
            <button
              key={name}
              type="button"
              title={`{${name}}`}
              onClick={() => onPick(`{${name}}`)}
              className="grid grid-cols-1 content-start rounded-xl border px-3 py-2 text-left hover:border-field hover:bg-light"
            >
              <span className="text-xs text-muted">{label}</span>
              <span className="truncate text-sm font-semibold">{values.get(name)}</span>
            </button>
          ))}
        </div>
      </section>
    );
  });
}

/** Puts a price or a claim in a text by name, so that it follows the settings. */
export function PlaceholderMenu({ onPick }: PlaceholderMenuProps): ReactNode {
  const { copy } = useEditor();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        title={copy.control.placeholders}
        aria-label={copy.control.placeholders}
        onClick={() => setOpen(true)}
        className="absolute top-1 right-1 grid size-8 place-items-center rounded-md text-field hover:bg-light hover:text-strong disabled:hidden"
      >
        <Braces className="size-3.5" />
      </button>
      {isOpen && (
        <Modal title={copy.control.placeholders} onClose={() => setOpen(false)}>
          <p className="-mt-3 text-sm text-muted">{copy.control.placeholderHint}</p>
          <PlaceholderList
            onPick={(placeholder) => {
              // The field cannot take the focus back while the dialog is there.
              flushSync(() => setOpen(false));
              onPick(placeholder);
            }}
          />
        </Modal>
      )}
    </>
  );
}

import type { ReactNode } from "react";

interface CopyFieldProps {
  value: string;
  rows: number;
  text: { label: string; copy: string; copied: string };
  /** Where the screen's main action is another. */
  isAside?: boolean;
}

/** A long value to paste elsewhere. Its button stays hidden without a script to copy with. */
export function CopyField({ value, rows, text, isAside }: CopyFieldProps): ReactNode {
  return (
    <>
      <textarea
        readOnly
        aria-label={text.label}
        autoComplete="off"
        defaultValue={value}
        rows={rows}
        className="input field-sizing-content resize-none py-3 font-mono text-sm break-all"
      />
      <button
        type="button"
        hidden
        data-copied={text.copied}
        className={`button ${isAside ? "button-outline" : "button-primary"} justify-self-start`}
      >
        {text.copy}
      </button>
    </>
  );
}

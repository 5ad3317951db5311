import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { type TextPlace, useEditor } from "~/dashboard/page-editor/editor/context";
import { useSections } from "~/dashboard/page-editor/editor/use-sections";
import { Control, type ControlProps, inputLook } from "./control";
import { PlaceholderMenu } from "./placeholder-menu";
import { WordingNotes } from "./wording-notes";

interface TextControlProps extends ControlProps {
  /** The operator's own wording, if there is one. */
  value: string | undefined;
  standard: string | undefined;
  /** In a variant, the wording that its page has of its own. */
  original?: string;
  onChange(text: string | undefined, topic?: string): void;
  isMultiline?: boolean;
  /** Where it stands on the canvas. */
  place?: TextPlace;
}

/** A text that visitors read. It starts as the standard wording, and stores only another. */
export function TextControl({
  value,
  standard = "",
  original,
  onChange,
  isMultiline,
  place,
  ...control
}: TextControlProps): ReactNode {
  const { view, look } = useEditor();
  const field = useRef<HTMLTextAreaElement>(null);
  // An emptied field stores nothing, and must not fill up again under the operator's hands.
  const [isCleared, setCleared] = useState(false);
  const text = value ?? (isCleared ? "" : standard);

  function write(typed: string, topic?: string): void {
    const next = isMultiline ? typed : typed.replace(/\s*\n\s*/g, " ");
    setCleared(!next.trim());
    onChange(next.trim() && next !== standard ? next : undefined, topic);
  }

  function insert(placeholder: string): void {
    if (!field.current) return;
    const { selectionStart, selectionEnd } = field.current;
    field.current.setRangeText(placeholder, selectionStart, selectionEnd, "end");
    write(field.current.value);
    field.current.focus();
  }

  useLayoutEffect(() => {
    const element = field.current;
    if (!element || CSS.supports("field-sizing", "content")) return;
    element.style.height = "0";
    element.style.height = `${element.scrollHeight + 2}px`;
  }, [text]);

  // A field that goes away gets no blur event.
  useLayoutEffect(() => {
    const element = field.current;
    return () => {
      if (element === document.activeElement) look({ focused: undefined });
    };
  }, [look]);

  // The headline also has a field above the list of sections, which goes as the click selects one.
  const isOpen = useSections().selected?.id === place?.row;
  const isClicked =
    place && isOpen && view.clicked?.row === place.row && view.clicked.key === place.key;
  useEffect(() => {
    if (!isClicked || !field.current) return;
    field.current.closest("details")?.setAttribute("open", "");
    field.current.focus({ preventScroll: true });
    field.current.select();
    field.current.scrollIntoView({ block: "center" });
    look({ clicked: undefined });
  }, [isClicked, look]);

  return (
    <Control
      {...control}
      onReset={value === original || !(original ?? standard) ? undefined : () => onChange(original)}
      hint={
        <>
          {!control.problems?.length && <WordingNotes text={text} isOwn={value !== undefined} />}
          {control.hint}
        </>
      }
    >
      {(input) => (
        <div className="relative">
          <textarea
            {...input}
            ref={field}
            rows={1}
            value={text}
            placeholder={standard}
            className={`${inputLook} field-sizing-content resize-none py-2.5 pr-10 leading-snug md:pr-10`}
            onChange={({ target }) => write(target.value, input.id)}
            onKeyDown={(event) => event.key === "Enter" && !isMultiline && event.preventDefault()}
            onFocus={() => look({ focused: place })}
            onBlur={() => {
              setCleared(false);
              look({ focused: undefined });
            }}
          />
          {!input.disabled && <PlaceholderMenu onPick={insert} />}
        </div>
      )}
    </Control>
  );
}

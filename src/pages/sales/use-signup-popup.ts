import { type RefObject, useRef, useState } from "react";
import type { LeadFormView } from "~/site/features/lead-form/lead-form-view";

interface SignupPopup {
  /** Holds the form while that still stands in the page. */
  card: RefObject<HTMLDivElement | null>;
  /** The form once it has moved into the popup. */
  movedForm?: LeadFormView;
  isOpen: boolean;
  open: () => void;
  close: () => void;
}

function withTyped(form: LeadFormView, element?: HTMLFormElement | null): LeadFormView {
  if (!element) return form;
  const typed = Array.from(new FormData(element), ([name, value]) => [name, String(value)]);
  return { ...form, outcome: { status: "invalid", errors: {}, values: Object.fromEntries(typed) } };
}

/**
 * The page's one form starts in the page, where it works without scripts. The first button moves it
 * into the popup with whatever was typed, and there it stays, so closing the popup loses nothing.
 */
export function useSignupPopup(form: LeadFormView): SignupPopup {
  const card = useRef<HTMLDivElement>(null);
  const [movedForm, setMovedForm] = useState<LeadFormView>();
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    if (!movedForm) setMovedForm(withTyped(form, card.current?.querySelector("form")));
    setOpen(true);
  }

  return { card, movedForm, isOpen, open, close: () => setOpen(false) };
}

import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { LeadForm } from "~/site/features/lead-form/lead-form";
import { LeadPopup, type LeadPopupView } from "~/site/features/lead-form/lead-popup";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { SignupButton, signupAnchor } from "~/site/features/signup-button/signup-button";
import { Dialog } from "~/ui/dialog";
import { island } from "~/ui/island";

function withTyped(form: LeadFormView, element?: HTMLFormElement | null): LeadFormView {
  if (!element) return form;
  const typed = Array.from(new FormData(element), ([name, value]) => [name, String(value)]);
  return { ...form, outcome: { status: "invalid", errors: {}, values: Object.fromEntries(typed) } };
}

/**
 * The page's one form starts in the page, where it works without scripts. The first button moves it
 * into the popup with whatever was typed, and there it stays, so closing the popup loses nothing.
 */
export const SignupPopup = island(function SignupPopup({
  copy,
  form,
  button,
}: LeadPopupView & { button: string }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const [movedForm, setMovedForm] = useState<LeadFormView>();
  const [isOpen, setOpen] = useState(false);

  const onClick = useEffectEvent((click: MouseEvent): void => {
    const isOnButton =
      click.target instanceof Element && click.target.closest(`a[href="#${signupAnchor}"]`);
    if (!isOnButton) return;
    click.preventDefault();
    if (!movedForm) setMovedForm(withTyped(form, card.current?.querySelector("form")));
    setOpen(true);
  });

  // The buttons stand in static sections all over the page.
  useEffect(() => {
    const listener = (click: MouseEvent): void => onClick(click);
    document.addEventListener("click", listener);
    return () => document.removeEventListener("click", listener);
  }, []);

  // They only scroll to the form until this has run, and on a page whose form has no popup.
  useEffect(() => {
    for (const button of document.querySelectorAll(`a[href="#${signupAnchor}"]`)) {
      button.setAttribute("aria-haspopup", "dialog");
    }
  });

  const popup = (
    <LeadPopup copy={copy} heading="h2">
      <LeadForm form={movedForm ?? form} />
    </LeadPopup>
  );
  return (
    <>
      {movedForm ? (
        <SignupButton label={button} />
      ) : (
        <div ref={card} className="card w-full p-5 shadow-lift md:p-8">
          {popup}
        </div>
      )}
      <Dialog label={copy.heading} open={isOpen} onClose={() => setOpen(false)}>
        {movedForm && popup}
      </Dialog>
    </>
  );
});
